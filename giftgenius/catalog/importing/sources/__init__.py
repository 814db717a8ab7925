"""One file a kind of file: each turns bytes into rows."""
