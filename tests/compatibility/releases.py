"""The samples that each release left behind, which are never edited: see docs/compatibility.md."""

import json
from pathlib import Path

import pytest

FOLDER = Path(__file__).parent / "releases"

every_release = pytest.mark.parametrize(
    "release", sorted(FOLDER.glob("*")), ids=lambda folder: folder.name, scope="module"
)


def read(path):
    return json.loads(path.read_bytes())


def lost(old, new, place=""):
    """Where `new` lacks or changes a value of `old`. It may have keys that `old` has not."""
    if isinstance(old, dict) and isinstance(new, dict):
        return [
            loss
            for key in old
            for loss in lost(old[key], new.get(key, "(nothing)"), f"{place}/{key}")
        ]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [
            loss
            for index, pair in enumerate(zip(old, new, strict=True))
            for loss in lost(*pair, f"{place}/{index}")
        ]
    return [] if old == new else [f"{place}: was {old!r}, is {new!r}"]


def undated(save):
    """Less what tells when, and by which release, it was written."""
    return {key: save[key] for key in save if key not in ("saved", "version", "signature")}


def standing(ruleset, state):
    """What must come through of a stored battle, whatever becomes of its form."""
    sides = [ruleset.view(state, side).sides[side] for side in (0, 1)]
    return {
        "turn": ruleset.turn(state),
        "choices": [ruleset.choices(state, side) for side in (0, 1)],
        "active": [side.active for side in sides],
        "teams": [
            [[each.species, each.level, each.hp.value, each.status] for each in side.team]
            for side in sides
        ],
        "badges": [len(side.badges) + len(side.team[side.active].badges) for side in sides],
    }
