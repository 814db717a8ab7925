"""The optional chat model, and the checks on what it says."""
