import sys
from argparse import ArgumentParser
from functools import partial
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.db import DatabaseError

from battles.console import game
from battles.console.remote.client import Client
from battles.console.remote.greetings import VERSION, Hello
from battles.console.ui.screen.full_screen import FullScreen
from battles.console.ui.screen.lines import LineDisplay
from battles.console.ui.screen.terminal import ScreenTerminal
from battles.console.ui.terminal import Terminal, printable
from common.errors import RefusedError
from pokedex.importing.bundled import prepare_database
from pokedex.worlds import DEFAULT_WORLD, WORLDS


class Command(BaseCommand):
    help = "Play the game in this terminal."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--world", default=DEFAULT_WORLD, choices=WORLDS)
        parser.add_argument(
            "--trainer", metavar="NAME", help="continue as this trainer, or make it"
        )
        parser.add_argument("--seed", type=int, help="the same seed and choices repeat a game")
        parser.add_argument(
            "--plain", action="store_true", help="line by line, with no colours and no pauses"
        )
        parser.add_argument("--server", metavar="URL", help="play there, with an account of yours")

    def handle(self, *args: Any, world: str, seed: int | None, **options: Any) -> None:
        terminal = Terminal(sys.stdin, sys.stdout, plain=options["plain"] or options["no_color"])
        has_colour, name, server = not terminal.plain, options["trainer"], options["server"]
        screen = (
            FullScreen(has_colour=has_colour)
            if terminal.can_be_filled and not options["plain"]
            else None
        )
        try:
            if server is not None:
                if seed is not None:
                    raise RefusedError("A server’s games take no seed.")
                name, password = terminal.ask_login(name)
                client = Client(
                    server, Hello(VERSION, name, password, world, has_colour and bool(screen))
                )
                if screen:
                    screen.run(client.play)
                else:
                    client.play(LineDisplay(terminal))
            else:
                prepare_database()
                play = partial(game.play, world=world, name=name, seed=seed)
                if screen:
                    screen.run(lambda it: play(ScreenTerminal(it, has_colour=has_colour)))
                else:
                    play(terminal)
            if screen:
                terminal.say("Goodbye!")
        except (EOFError, KeyboardInterrupt):
            terminal.show("", "Everything is kept. Goodbye!")
        except RefusedError as refusal:
            raise CommandError(printable(str(refusal))) from None
        except DatabaseError as error:
            raise CommandError(f"The database failed: {error}. Your progress is kept.") from None
