"""The Keeper's page for Call of Cthulhu stat blocks."""
