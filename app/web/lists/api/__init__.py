"""Lists in the JSON API."""
