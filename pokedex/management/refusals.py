"""What the pokédex's commands say when they cannot go on."""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from django.core.management.base import CommandError

from pokedex.dex import DexError


def printable(text: str) -> str:
    """Text from a file must not steer the terminal, nor hold what it cannot show."""
    encoding = sys.stdout.encoding or "utf-8"
    return re.sub("[\x00-\x1f\x7f-\x9f]", "?", text).encode(encoding, "replace").decode(encoding)


@contextmanager
def refusals(outcome: str) -> Iterator[None]:
    try:
        yield
    except DexError as error:
        raise CommandError("\n  ".join([outcome, *map(printable, error.faults)])) from None
    except OSError as error:
        cause = f"{error.filename}: {error.strerror}" if error.filename else str(error)
        raise CommandError(f"{outcome} {printable(cause)}.") from None
