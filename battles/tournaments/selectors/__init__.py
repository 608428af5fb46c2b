"""Reading a tournament, for its pages and the console."""
