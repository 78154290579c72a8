"""The command language: from a typed line or a form to a command."""
