"""Trains the network in giftgenius/language/tagging."""
