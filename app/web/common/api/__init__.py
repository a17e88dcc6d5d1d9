"""What the routes under /api/v1 share."""
