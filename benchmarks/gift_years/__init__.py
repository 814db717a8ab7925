"""Gift years: whether memory stays right over five simulated years. See `__main__`."""
