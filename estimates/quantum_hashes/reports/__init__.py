"""Presents estimates as tables, files and plots."""
