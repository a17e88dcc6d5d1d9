"""The public view of a competition or a group as static pages. See docs/website.md."""
