"""The graph's state, and one node a file."""
