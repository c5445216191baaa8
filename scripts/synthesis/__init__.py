"""Seeded searches that write the library's generated Q# tables."""
