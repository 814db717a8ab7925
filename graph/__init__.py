"""The conversation's topology."""
