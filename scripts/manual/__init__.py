"""Generates the measured parts of the manual."""
