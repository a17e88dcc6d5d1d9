"""One list in the database: its rows, its head and its change log."""
