"""Keeping, showing, printing and importing one list."""
