"""WTForms that read what an organiser types, and the query of the standings."""
