"""The routes, and the server that runs them."""
