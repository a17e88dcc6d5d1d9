"""What the pages of a group show, as plain words and figures."""
