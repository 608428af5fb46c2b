"""The project: settings, routes, the ASGI application and the `pokebattle` command."""
