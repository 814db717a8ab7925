"""Reading and writing the shopper's language."""
