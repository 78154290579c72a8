"""Making and editing a sheet: one page, and a panel for each kind of choice."""
