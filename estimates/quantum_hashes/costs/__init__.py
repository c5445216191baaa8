"""Turns gate lists into the cost of an attack."""
