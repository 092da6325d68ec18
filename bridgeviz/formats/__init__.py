"""Boards read from typed text, PBN, LIN and links; PBN and CSV written."""
