"""HTTP: pages, the JSON API and PDF routes."""

from app import old_names

old_names.serve_in(__name__)
