"""Fields and helpers for the forms of any feature."""
