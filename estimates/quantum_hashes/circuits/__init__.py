"""Traces the Q# to gate lists, and simulates, counts and exports them."""
