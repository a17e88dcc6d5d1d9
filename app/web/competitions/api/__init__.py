"""Competitions in the JSON API."""
