"""The battle screen: its page, its socket and the fragments that both render."""
