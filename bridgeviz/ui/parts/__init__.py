"""Bridge pieces that several pages use."""
