"""How the evenings of a file fit into a group: who each name is, and what is there already."""
