"""The rules of the business, free of I/O."""
