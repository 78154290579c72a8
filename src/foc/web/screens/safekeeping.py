"""A backup or an export in one click."""
