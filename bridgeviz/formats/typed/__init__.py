"""Auctions and hands as players type or paste them."""
