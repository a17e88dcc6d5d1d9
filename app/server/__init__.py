"""The HTTP server around the web application: uvicorn, its threads and its log."""
