"""The other ways to battle, and the teams that they take."""
