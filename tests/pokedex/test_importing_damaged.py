"""Seeded damage to good files ends in a plan or a refusal, and never in another exception."""

import json
import re
from random import Random

import pytest

from pokedex.dex import DexError
from pokedex.dex.exports import export_files
from pokedex.dex.sources import Source
from pokedex.importing.files import plan_import
from pokedex.importing.preview import describe_change
from pokedex.snapshots import current_dex
from pokedex.worlds import WORLDS

SCRAPS = [b"", b"\0", b"\xff\xfe", b'"', b"\t", b"\n", b",", b"[", b"}", b"-", b"9" * 30, b"1e999"]
VALUES = [None, True, -1, 0, 0.5, 10**30, "", "\0", "\ud800", "x" * 999, [], [[]], {}, {"": None}]


def with_damaged_bytes(data, random):
    pieces = re.split(rb"(\W)", data)
    for _ in range(random.randint(1, 3)):
        pieces[random.randrange(len(pieces))] = random.choice(SCRAPS + pieces[:12])
    return b"".join(pieces)


def with_a_wrong_value(value, random):
    if not value or not isinstance(value, list | dict) or random.random() < 0.1:
        return random.choice(VALUES)
    key = random.choice(list(value) if isinstance(value, dict) else range(len(value)))
    value[key] = with_a_wrong_value(value[key], random)
    return value


@pytest.mark.django_db
@pytest.mark.parametrize("world", ["classic", "elemental", "supemon"])
def test_a_damaged_export_or_table(world):
    random, refused = Random(world), 0
    files = sorted(export_files(WORLDS[world], current_dex(world)).items())
    for _ in range(300):
        name, data = random.choice(files)
        if name.endswith(".json") and random.random() < 0.7:
            data = json.dumps(with_a_wrong_value(json.loads(data), random)).encode()
        else:
            data = with_damaged_bytes(data, random)
        try:
            plan = plan_import([Source(name, data)], world)
            assert all(describe_change(plan.world, change) for change in plan.changes)
        except DexError as refusal:
            refused += all(refusal.faults)
    assert refused > 100
