"""WTForms that parse what people type about a list, and build values of `app.rules` from it."""
