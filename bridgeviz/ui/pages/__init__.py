"""The pages. Each has `PARAMS`, what it reads from the address, and `show(visit)`."""
