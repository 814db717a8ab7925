"""Finding the entries that answer a query."""
