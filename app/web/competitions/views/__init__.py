"""What a competition's pages show. Only the server computes it, so it has no twin."""
