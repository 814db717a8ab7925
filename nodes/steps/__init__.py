"""Steps that nodes share, or that would make one too long to read."""
