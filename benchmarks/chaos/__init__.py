"""Purchases on real processes while things fail, counted at the merchant: `python -m benchmarks.chaos`."""
