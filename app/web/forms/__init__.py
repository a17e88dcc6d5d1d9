"""WTForms that read what people type, and build `rules` values from it."""
