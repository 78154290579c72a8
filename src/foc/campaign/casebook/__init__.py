"""What each seat knows of the investigation: its view, and its trail through the log."""
