"""What keeps open pages current: notices, sockets, presence and the scheduler."""
