"""What needs no link: the start page, the texts, the two aids, and embedding."""
