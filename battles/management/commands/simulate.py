import codecs
import json
import sys
from argparse import ArgumentParser
from io import BufferedReader, TextIOWrapper
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError

from battles.simulation import Simulator
from pokedex.dex import AnyDex, DexError, bundled_dex
from pokedex.worlds import WORLDS
from pokedex.worlds.files import read_over, sources_at


class Command(BaseCommand):
    help = "Play scripted or computer-played battles: one JSON object a line in, and one out."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="the cases, or - for standard input")
        parser.add_argument(
            "--data",
            type=Path,
            action="append",
            default=[],
            help="a file or folder to read over the bundled data, as from export_pokedex",
        )

    def handle(self, *args: Any, file: str, data: list[Path], **options: Any) -> None:
        simulator, refused = Simulator(settings.FIXTURES_DIR, _edited(data) if data else None), 0
        with _open_text(file) as lines:
            for line in filter(str.strip, lines):
                answer = simulator.answer(line)
                refused += "error" in answer
                self.stdout.write(json.dumps(answer))
                self.stdout.flush()
        if refused:
            raise CommandError(f"{refused} of the cases could not be played")


def _edited(paths: list[Path]) -> AnyDex:
    try:
        sources, fixtures = sources_at(paths), settings.FIXTURES_DIR
        return read_over(sources, None, lambda world: bundled_dex(WORLDS[world], fixtures))[0]
    except (DexError, OSError) as error:
        raise CommandError(str(error)) from None


def _open_text(file: str) -> TextIOWrapper:
    try:
        stream: BufferedReader = open(  # noqa: SIM115
            sys.stdin.fileno() if file == "-" else file, "rb", closefd=file != "-"
        )
    except OSError as error:
        raise CommandError(f"{file}: {error.strerror}") from None
    is_wide = stream.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    return TextIOWrapper(stream, "utf-16" if is_wide else "utf-8-sig", errors="replace")
