"""The numerical claims of three sources, each set beside what the library computes."""
