"""An import's preview. A competition's table uses all of it, and a group all but `one_list`."""
