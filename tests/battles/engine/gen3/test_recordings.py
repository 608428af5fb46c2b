"""The engine against battles recorded from the reference: see recordings/README.md."""

import json
import lzma
from functools import cache
from pathlib import Path

import pytest

from battles.simulation import Simulator
from pokebattle.hosting.folders import FIXTURES
from tests.battles.engine.gen3.duels import DEX

SIMULATOR = Simulator(FIXTURES)
KIT_SUITES = ("abilities", "items", "moves", "situations", "core", "random_battles", "mixed")
OWN_SUITES = ("tour", "dense", "themed", "doubles")


@cache
def recordings():
    path = Path(__file__).parent / "recordings" / "battles.jsonl.xz"
    return [json.loads(line) for line in lzma.decompress(path.read_bytes()).splitlines()]


def in_order(legal):
    """In doubles there is a list for each position."""
    return (
        [sorted(each) for each in legal] if legal and isinstance(legal[0], list) else sorted(legal)
    )


def comparable(state, recorded):
    """Only what the recording holds of this state, with the choices in one order."""
    sides = [
        {key: in_order(side[key]) if key == "legal" else side[key] for key in kept}
        for side, kept in zip(state["sides"], recorded["sides"], strict=True)
    ]
    return {key: state[key] for key in recorded} | {"sides": sides}


@pytest.mark.parametrize(
    "suite", [*OWN_SUITES, *(pytest.param(one, marks=pytest.mark.kit) for one in KIT_SUITES)]
)
def test_every_state_agrees(suite):
    cases = [case for case in recordings() if case["id"].startswith(suite)]
    assert cases
    for case in cases:
        answer = SIMULATOR.answer(json.dumps(case))
        assert "error" not in answer, answer
        for step, (ours, theirs) in enumerate(zip(answer["states"], case["states"], strict=True)):
            assert comparable(ours, theirs) == comparable(theirs, theirs), (case["id"], step)


def test_every_move_ability_and_held_effect_has_a_recording():
    held = {slug for slug, item in DEX.items.items() if item.held_effect}
    unrecorded = {*DEX.moves, *DEX.abilities, *held} - {
        case.get("feature") for case in recordings()
    }
    assert unrecorded == {"mail"}


def test_the_suites_cover_the_file():
    assert {case["id"].partition("-")[0] for case in recordings()} == {*KIT_SUITES, *OWN_SUITES}
