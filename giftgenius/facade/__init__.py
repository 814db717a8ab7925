"""The Python interface: what `giftgenius.connect` returns, and what its calls return."""
