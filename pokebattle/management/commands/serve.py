import sys
from argparse import ArgumentParser
from contextlib import ExitStack, suppress
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.core.management.color import supports_color
from django.db import connections

from battles.runtime import pruning
from pokebattle.hosting import addresses, pictures
from pokebattle.hosting.locks import preparing_the_database
from pokebattle.hosting.services import reach_redis, watch_database
from pokebattle.hosting.warm_up import warm_up
from pokebattle.web import first_admin
from pokedex.importing.bundled import prepare_database
from pokedex.pictures.sprites import sprites_present

OPEN_FILES = 10_240


class Command(BaseCommand):
    help = "Prepare the database and serve the game."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=int, default=8000, help="8000 unless given")
        parser.add_argument(
            "--lan", action="store_true", help="let other devices on this network play"
        )
        parser.add_argument(
            "--open-bots",
            action="store_true",
            help="let programs on this computer log in as bots, with no token",
        )

    def handle(self, *args: Any, port: int, lan: bool, open_bots: bool, **options: Any) -> None:
        if open_bots and (settings.HTTPS or settings.PROXIES or settings.PUBLIC_HOSTS):
            raise CommandError(
                "--open-bots is for a server with no proxy before it, since every caller of a "
                "proxy would seem to be on this computer. Give the bots tokens."
            )
        settings.OPEN_BOTS = open_bots
        interface = "0.0.0.0" if lan else "127.0.0.1"
        addresses.check_port(interface, port)
        reach_redis()
        with preparing_the_database():
            prepare_database()
        pruning.schedule()
        _allow_many_sockets()
        warm_up()
        from pokebattle.asgi import application
        from pokebattle.hosting import web_server

        def listening(port: int) -> None:
            self._introduce(port)
            if lan and not settings.HTTPS:
                self._open_to_the_network(port)
            elif not (settings.HTTPS or settings.PUBLIC_HOSTS):
                self.stdout.write(
                    "Only this computer can reach it. `serve --lan` lets friends join."
                )
            if settings.FETCH_SPRITES and not sprites_present():
                self.stdout.write(
                    "Fetching the pictures in the background "
                    "(POKEBATTLE_FETCH_SPRITES=0 stops this)."
                )
                background.enter_context(pictures.fetching())
            self.stdout.write("Press Ctrl-C to stop. Running battles resume at the next start.")
            self.stdout.flush()
            connections.close_all()
            watch_database()

        with ExitStack() as background:
            web_server.run(application, interface, port, listening)

    def _introduce(self, port: int) -> None:
        address = f"http://localhost:{port}"
        if settings.HTTPS:
            self.stdout.write(f"Listening for your HTTPS proxy at {address}/")
            if not settings.PROXIES:
                self.stdout.write(
                    "Until POKEBATTLE_PROXIES names that proxy, all players count as one address."
                )
            address = addresses.public_origin(port)
        self.stdout.write(f"PokéBattle is at {address}/")
        if settings.OPEN_BOTS:
            self.stdout.write(
                f"Bots on this computer can use ws://localhost:{port}/showdown/websocket"
            )
        if path := first_admin.link():
            self.stdout.write(
                f"There is no admin yet. This link creates one, once: {address}{path}"
            )

    def _open_to_the_network(self, port: int) -> None:
        # Routers, containers and tunnels give a machine more names than it can find out.
        settings.ALLOWED_HOSTS = ["*"]
        origins = [f"http://{address}:{port}" for address in addresses.on_the_local_network()]
        if not origins:
            self.stdout.write("This machine is on no network, so no other device can join yet.")
            return
        settings.LAN_ORIGIN = origins[0]
        others = f" (or {', '.join(origins[1:])})" if origins[1:] else ""
        self.stdout.write(f"Others on this network can join at {origins[0]}/{others}")
        self.stdout.write(addresses.qr_code(f"{origins[0]}/", coloured=supports_color()))


def _allow_many_sockets() -> None:
    """A shell's usual limit of 256 or 1,024 open files is a small crowd."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= allowed < OPEN_FILES:
            wanted = OPEN_FILES if most < 0 else min(OPEN_FILES, most)
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
