"""A demo merchant that takes no money."""
