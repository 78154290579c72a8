"""The PDFs, for whoever may have them."""
