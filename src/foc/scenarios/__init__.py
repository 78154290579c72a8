"""Call of Cthulhu scenarios: from a document to a proposed chapter."""
