"""How a log of format 1 becomes one of today's. Nothing else in the core knows of that format."""
