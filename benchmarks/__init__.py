"""The speed goals, each measured beside its baseline. docs/speed.md has the method."""
