import copy
import json
from random import Random

import pytest

from pokebattle.engine import load_dex
from pokedex.dex.documents import by_key
from pokedex.dex.sources import Reading, Source
from pokedex.worlds import WORLDS

GEN3 = WORLDS["gen3"]
CHART = {
    "type_index": {"dragon": 1, "fairy": 2},
    "chart": {"1": {"1": 2.0, "2": 0.0}, "2": {"1": 2.0, "2": 1.0}},
}
MOVE = {
    "name": "moon-blast",
    "type": "fairy",
    "category": 2,
    "power": 95,
    "accuracy": 0,
    "pp": None,
}
SPECIES = {
    "id": 35,
    "name": "clefairy",
    "types": ["fairy"],
    "stats": [1, 2, 3, 4, 5, 6],
    "learnset": [{"move": "moon-blast", "level": 9}, {"move": "vice-grip", "level": 1}],
}


@pytest.fixture(scope="module")
def dex():
    return load_dex("gen3")


def read(dex, *contents):
    sources = [
        Source(f"{n}.json", json.dumps(c, indent=1).encode()) for n, c in enumerate(contents)
    ]
    reading = Reading()
    GEN3.read_files(sources, dex, reading)
    return reading


def test_the_files_are_read_in_any_order_and_keep_what_they_do_not_say(dex):
    reading = read(dex, [SPECIES], [MOVE], CHART)
    records = by_key(reading.document)
    assert (reading.faults, reading.warnings) == ([], [])

    clefairy = records["species", "clefairy"]
    assert clefairy["stats"] == {"hp": 1, "atk": 2, "spa": 3, "def": 4, "spd": 5, "spe": 6}
    assert (clefairy["types"], clefairy["abilities"]) == (["fairy"], ["cutecharm"])
    assert clefairy["learnset"][:3] == [
        {"move": "visegrip"},
        {"move": "moonblast", "level": 9},
        {"move": "attract", "method": "machine"},
    ]
    assert records["moves", "moonblast"] == {
        "slug": "moonblast",
        "name": "Moon Blast",
        "type": "fairy",
        "category": "special",
        "power": 95,
        "pp": 10,
    }
    assert records["types", "dragon"]["against"] == {"dragon": 2, "steel": 0.5, "fairy": 0}


def test_a_known_move_keeps_its_name_and_effect_and_struggle_stays_typeless(dex):
    punch = {"name": "fire-punch", "type": "fire", "category": 1, "power": None, "pp": 20}
    struggle = {"name": "struggle", "type": "normal", "category": 1}
    punch, struggle = read(dex, [punch, struggle]).document["moves"]
    assert (punch["name"], punch["category"], punch["pp"]) == ("Fire Punch", "physical", 20)
    assert (punch["power"], punch["accuracy"]) == (75, 100)
    assert punch["effects"] == [{"chance": 10, "condition": "brn"}]
    assert "type" not in struggle


def test_a_move_of_no_known_type_or_with_no_effect_is_skipped_with_a_warning(dex):
    idle = {"name": "hold-hands", "type": "normal", "category": 0}
    reading = read(dex, [MOVE | {"type": "shadow"}, idle], [SPECIES | {"types": ["normal"]}])
    assert (reading.faults, "moves" in reading.document) == ([], False)
    assert "no type “shadow”: moon-blast" in reading.warnings[0]
    assert "hold-hands" in reading.warnings[1]
    assert "moonblast" not in str(reading.document["species"])


def test_all_faults_come_at_once_with_their_lines(dex):
    rows = [
        {"name": "onix", "stats": [1, 2, 3, 4, 5]},
        {"name": "abra", "types": ["sound"], "learnset": [{"move": "yodel"}]},
        {"name": "deoxys-normal", "id": 386},
        {"name": "Deoxys", "id": 386},
    ]
    assert read(dex, rows, [{"name": "pound", "accuracy": 150}]).faults == [
        "1.json, line 2: Pound: accuracy: expected a whole number at most 100",
        "0.json, line 2: onix: it needs 6 stats, not 5",
        "0.json, line 12: abra: the chart has no type “sound”",
        "0.json, line 12: abra: there is no move “yodel”",
        "0.json, line 27: “Deoxys” is already at 0.json, line 23",
    ]


def test_a_wrong_cell_of_the_chart_is_named(dex):
    assert read(dex, CHART | {"chart": {"1": {"2": 5, "3": 1}}}).faults == [
        "0.json, line 1: no type has the chart’s index 3",
        "0.json: dragon against fairy: expected a number at most 4.0",
    ]


def test_a_wrong_value_anywhere_is_a_fault_or_a_record_but_never_a_crash(dex):
    random = Random(3)
    junk = [None, -1, 10**30, 1.5, "", "é", "x" * 99, [], [[]], {}, {"a": 1}, True]
    refused = 0
    for _ in range(15):
        files = copy.deepcopy([[SPECIES], [MOVE], CHART])
        for row in (files[0][0], files[1][0], files[2]):
            row[random.choice(list(row))] = random.choice(junk)
        refused += bool(read(dex, *files).faults)
    assert refused > 10
