"""Turns the file that a shop exports into products."""
