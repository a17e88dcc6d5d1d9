"""What a request says to an import, whether for a list, a competition's table or a group."""
