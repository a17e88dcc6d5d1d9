"""What a group's pages and API say about an import."""
