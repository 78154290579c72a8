"""Scenarios and stat blocks as they come, in any format, read into one kind of document."""
