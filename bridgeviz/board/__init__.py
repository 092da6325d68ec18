"""One board and its edits, and a file's boards ranked."""
