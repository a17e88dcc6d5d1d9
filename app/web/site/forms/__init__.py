"""The forms of the pages that need no link."""
