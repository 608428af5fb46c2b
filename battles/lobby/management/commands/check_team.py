import json
import sys
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from battles.lobby.models import Format
from pokedex.dex.decoding import MEGABYTE, decode_text
from pokedex.importing.bundled import prepare_database
from pokedex.management.refusals import printable, refusals
from pokedex.snapshots import current_dex
from pokedex.worlds.gen3.teams.drafts import plain_form
from pokedex.worlds.gen3.teams.entries import PasteError
from pokedex.worlds.gen3.teams.names import name_of
from pokedex.worlds.gen3.teams.paste import read_paste


class Command(BaseCommand):
    help = "Read pasted teams and check them against a format. Status 1 if any is refused."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", help="a file of teams, or - for standard input")
        parser.add_argument("--format", default="open", help="the format’s slug (default: open)")
        parser.add_argument("--json", action="store_true", help="print one line of JSON a team")

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        with refusals("No team was checked."):
            text = decode_text(file, _read(file), max_bytes=MEGABYTE)
            prepare_database()
            rules = _format(options["format"]).rules
            dex = current_dex(rules.world)
        try:
            teams = read_paste(dex, text)
        except PasteError as error:
            raise CommandError(f"No team was checked. {printable(file)}: {error}") from None
        refused = 0
        for number, team in enumerate(teams, 1):
            name, drafts = team.name or f"Team {number}", team.drafts
            errors = [str(fault) for fault in team.faults(dex, rules.for_teams)]
            refused += bool(errors)
            if options["json"]:
                pokemon = [plain_form(dex, draft) for draft in drafts]
                self.stdout.write(json.dumps({"name": name, "pokemon": pokemon, "errors": errors}))
            else:
                members = ", ".join(name_of(dex.species, draft.species) for draft in drafts)
                verdict = "not legal" if errors else "legal"
                self.stdout.write(
                    f"{name} ({members or 'empty'}): {verdict} in {printable(rules.name)}"
                )
                self.stdout.write("".join(f"  {error}\n" for error in errors), ending="")
            for warning in team.warnings:
                self.stderr.write(f"Warning. {warning}")
        if refused:
            raise CommandError(f"Teams refused: {refused} of {len(teams)}.")


def _read(file: str) -> bytes:
    """One byte more than is allowed, so that a huge file is refused unread."""
    if file == "-":
        return sys.stdin.buffer.read(MEGABYTE + 1)
    with Path(file).open("rb") as stream:
        return stream.read(MEGABYTE + 1)


def _format(slug: str) -> Format:
    formats = {each.slug: each for each in Format.objects.filter(team_source="built")}
    if found := formats.get(slug) or formats.get(slug.casefold()):
        return found
    known = ", ".join(formats) or "none"
    raise CommandError(f"“{printable(slug)}” is not a format for built teams. Those are: {known}.")
