"""A small trained network that marks who and what a short message is about."""
