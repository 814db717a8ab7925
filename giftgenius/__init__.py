"""GiftGenius: a gift-shopping agent that remembers."""
