"""One file a shop format: each maps rows to products."""
