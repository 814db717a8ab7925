"""Removing a user, a recipient or a fact from every layer."""
