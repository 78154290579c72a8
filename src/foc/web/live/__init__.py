"""The open campaign, and who is connected to it."""
