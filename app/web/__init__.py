"""HTTP: pages, the JSON API and PDF routes."""
