"""Answers from the shop's own documents."""
