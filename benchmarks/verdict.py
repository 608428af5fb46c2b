"""How a benchmark ends: its figures on the last line, and status 1 if any is a miss."""

import json
import sys
from collections.abc import Mapping
from typing import NoReturn


def conclude(
    figures: Mapping[str, float],
    *,
    at_most: Mapping[str, float] | None = None,
    at_least: Mapping[str, float] | None = None,
) -> NoReturn:
    misses = [
        *(f"{name} is above {top}" for name, top in (at_most or {}).items() if figures[name] > top),
        *(
            f"{name} is below {low}"
            for name, low in (at_least or {}).items()
            if figures[name] < low
        ),
    ]
    for miss in misses:
        print(f"Missed: {miss}.")
    print(json.dumps(figures))
    sys.exit(1 if misses else 0)
