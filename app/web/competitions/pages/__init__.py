"""The pages and files behind a competition's links."""
