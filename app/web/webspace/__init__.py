"""What a club can upload to plain web space: the app, and its results as a website."""
