"""WTForms that read what people type about a list, and build `rules` values from it."""
