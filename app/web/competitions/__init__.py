"""A Preisskat or a season: the organiser's pages and the standings."""
