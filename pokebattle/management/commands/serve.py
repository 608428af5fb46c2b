import socket
import subprocess
import sys
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import connections

from pokebattle import first_admin
from pokedex.preparation import prepare_database
from pokedex.sprites import sprites_present

MAX_SOCKET_FRAME = 4096


class Command(BaseCommand):
    help = "Prepares the database and serves the game."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument(
            "--lan", action="store_true", help="let other devices on this network play"
        )

    def handle(self, *args: Any, port: int, lan: bool, **options: Any) -> None:
        listener = _listen("0.0.0.0" if lan else "127.0.0.1", port)
        if lan:
            settings.ALLOWED_HOSTS = ["*"]
        prepare_database()
        address = f"http://localhost:{listener.getsockname()[1]}"
        self.stdout.write(f"PokéBattle is at {address}/")
        if path := first_admin.link():
            self.stdout.write(
                f"There is no admin yet. This link creates one, once: {address}{path}"
            )
        if settings.FETCH_SPRITES and not sprites_present():
            self.stdout.write(
                "Fetching the pictures in the background (POKEBATTLE_FETCH_SPRITES=0 stops this)."
            )
            subprocess.Popen(
                [sys.executable, "-m", "pokebattle", "import_sprites"], stdin=subprocess.DEVNULL
            )
        self.stdout.write("Press Ctrl-C to stop. Running battles resume at the next start.")
        self.stdout.flush()
        connections.close_all()
        _run_daphne(listener)


def _listen(interface: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((interface, port), backlog=1024)
    except (OSError, OverflowError) as error:
        reason = getattr(error, "strerror", str(error)).split(" (while")[0]
        raise CommandError(
            f"Port {port} can’t be used: {reason}. Pick another with --port."
        ) from None
    listener.setblocking(False)
    return listener


def _run_daphne(listener: socket.socket) -> None:
    # Importing daphne installs Twisted's reactor, which no other command should pay for.
    from daphne.server import Server, twisted_loop

    from battles.live import scheduler
    from pokebattle.asgi import application

    Server(
        application,
        endpoints=[f"fd:fileno={listener.detach()}"],
        # Daphne would close each socket after a day, with a code on which htmx does not reconnect.
        websocket_timeout=-1,
        # Its limit on whole messages also binds what we send, so the tight one is on frames.
        websocket_max_frame_size=MAX_SOCKET_FRAME,
        ready_callable=lambda: scheduler.start(twisted_loop),
    ).run()
