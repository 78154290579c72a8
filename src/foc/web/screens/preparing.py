"""Chapters in and out of the browser."""
