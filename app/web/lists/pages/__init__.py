"""The pages and files behind a list's links."""
