import sys
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.db import DatabaseError

from battles.console import game
from battles.console.terminal import Terminal, printable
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
        parser.add_argument("--plain", action="store_true", help="no colours and no pauses")

    def handle(self, *args: Any, world: str, seed: int | None, **options: Any) -> None:
        terminal = Terminal(sys.stdin, sys.stdout, plain=options["plain"] or options["no_color"])
        try:
            prepare_database()
            game.play(terminal, world=world, name=options["trainer"], seed=seed)
        except (EOFError, KeyboardInterrupt):
            terminal.show("", "Everything is kept. Goodbye!")
        except RefusedError as refusal:
            raise CommandError(printable(str(refusal))) from None
        except DatabaseError as error:
            raise CommandError(f"The database failed: {error}. Your progress is kept.") from None
