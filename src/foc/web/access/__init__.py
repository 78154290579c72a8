"""Keys, tokens, and devices that wait to be let in."""
