"""Calls, the laws of the auction, and counting under them."""
