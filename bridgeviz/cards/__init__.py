"""Deals, and the odds of hands and suits."""
