"""People who keep playing together: their members, their table and their cash book.

Unlike a list, a group is computed on the server alone, so nothing here has a twin.
"""
