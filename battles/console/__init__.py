"""The game in a terminal. It only translates: every rule is in the services that it calls."""
