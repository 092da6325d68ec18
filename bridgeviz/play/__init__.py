"""The play of the cards: its laws, and its orders counted for one deal and for all."""
