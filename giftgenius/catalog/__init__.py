"""The shop's products: importing them and choosing among them."""
