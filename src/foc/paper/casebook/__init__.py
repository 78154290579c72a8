"""A casebook to take home: one `Book`, which is set as a PDF or written as a folder of Markdown."""
