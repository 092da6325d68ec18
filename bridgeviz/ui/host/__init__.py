"""The server: its launch, its settings, and all the threads and shared state."""
