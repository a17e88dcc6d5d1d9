"""A competition in the database: its terms, roster and series, and the lists of its tables."""
