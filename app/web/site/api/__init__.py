"""The routes of the JSON API that belong to no list or competition."""
