"""The club talk and the story: their steps, their two pages, and the saved file."""
