"""What the commands need in order to run a server, and to say why they cannot."""
