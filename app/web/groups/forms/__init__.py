"""The forms on the pages of a group."""
