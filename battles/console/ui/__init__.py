"""What every flow prints and asks with: the terminal, menus and small pictures."""
