"""What every page is made with. It holds no law of bridge, and counts nothing."""
