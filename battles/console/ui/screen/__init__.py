"""The full-screen face. The game sends it messages, from this process or from a server."""
