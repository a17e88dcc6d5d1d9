"""Groups: their table, evenings, members and cash book, all under one link."""
