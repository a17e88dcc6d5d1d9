"""What a screen shows, as plain words and flags for the slots of its template.

`static/js/views` is this package's twin for the browser, and tests hold the two equal.
"""
