"""What a competition's pages show. Only the server works it out, so there is no twin."""
