"""The routes for groups under /api/v1."""
