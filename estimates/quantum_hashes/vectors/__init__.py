"""Reads known answers, and checks circuits against them."""
