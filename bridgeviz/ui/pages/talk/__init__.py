"""The club talk. Each step is a function of how many presses it has had."""
