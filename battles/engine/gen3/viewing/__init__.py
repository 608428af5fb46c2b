"""What each viewer knows of a battle, and the words and buttons that show it."""
