"""Finds contact details in text. Pure: no database and no model."""
