"""Lantern & Ribbon, the fictional demo shop: its products and its policies."""
