"""Keeping contact details out, and handing over or erasing a user's data."""
