"""The pages: for each, a context that is built from the seat's visit, and beside it the template that shows it."""
