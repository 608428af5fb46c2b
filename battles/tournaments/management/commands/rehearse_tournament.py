import json
import secrets
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from battles.ai.players import LEVELS
from battles.lobby.models import Format
from battles.tournaments.kinds import KINDS
from battles.tournaments.rehearsal import rehearse
from common.errors import RefusedError
from pokedex.importing.bundled import prepare_database


class Command(BaseCommand):
    help = "Play a whole event with computer players, and print its results as one JSON line."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--kind", required=True, choices=KINDS)
        parser.add_argument("--players", required=True, type=int)
        parser.add_argument("--seed", type=int, help="the same seed gives the same event")
        parser.add_argument("--format", default="raised", help="the slug of a format of any world")
        parser.add_argument("--level", default="easy", choices=LEVELS)
        parser.add_argument("--best-of", default=1, type=int, choices=(1, 3, 5))

    def handle(self, *args: Any, seed: int | None, **options: Any) -> None:
        prepare_database()
        formats = {one.slug: one for one in Format.objects.all()}
        if options["format"] not in formats:
            raise CommandError(f"The formats are: {', '.join(formats)}.")
        try:
            report = rehearse(
                formats[options["format"]],
                kind=options["kind"],
                players=options["players"],
                level=options["level"],
                best_of=options["best_of"],
                seed=secrets.token_hex(16) if seed is None else str(seed)[-32:],
            )
        except RefusedError as refusal:
            raise CommandError(str(refusal)) from None
        self.stdout.write(json.dumps(report))
