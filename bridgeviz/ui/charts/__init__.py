"""Charts: pure functions from numbers to a `Chart`."""
