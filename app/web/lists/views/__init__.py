"""What a screen shows, as plain words and flags for the slots of its template.

These views have twins in the browser, and tests check that both give the same output.
"""
