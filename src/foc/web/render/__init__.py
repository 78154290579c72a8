"""From a context to HTML."""
