"""Whatever is done to good input, a reader gives a sound result or a refusal with a reason."""

from collections import Counter
from random import Random

import msgspec
import pytest

from battles.lobby.models import Format
from battles.lobby.teams.pasted import pasted_team
from battles.showdown.client import commands_in
from battles.showdown.protocol.log import Log
from battles.showdown.protocol.requests import ChoiceError, Requests
from battles.showdown.protocol.teams import with_fitting_ivs
from common.errors import RefusedError
from pokebattle import engine
from pokedex.dex import DexError
from pokedex.dex.sources import Source
from pokedex.worlds.files import read_over
from pokedex.worlds.gen3.sets import PokemonSet
from tests.compatibility.releases import FOLDER
from trainers.saves import check_save

DEX, GEN3 = engine.load_dex("gen3"), engine.RULESETS["gen3"]
SAMPLES = FOLDER / "1.0"
SPLINTERS = [
    *(each.encode() for each in ("", " ", "\n", "\t", "\0", "-1", "9" * 30, "1e999", "null", "²")),
    *(bytes([each]) for each in b'|,:@()[]{}"/\xff'),
]


def outcomes(good, read, refusals, tries):
    """Each try cuts, repeats or replaces a few bytes. Any other exception fails the test."""
    random, seen = Random(good), Counter()
    for _ in range(tries):
        at = random.randrange(len(good))
        until = at + random.choice([0, 1, 1, 3, 12])
        splinter = random.choice([*SPLINTERS, good[at:until] * 2])
        try:
            read(good[:at] + splinter + good[until:])
            seen["read"] += 1
        except refusals as refusal:
            seen["refused" if str(refusal) else "refused in silence"] += 1
    return set(seen)


@pytest.mark.parametrize(
    "paste",
    [
        b"Mew @ Leftovers\nLevel: 50\nEVs: 252 HP\nIVs: 0 Atk\n- Hidden Power [Fire]\n- Pound\n",
        b"Bob|starmie|leftovers|naturalcure|surf,recover|Timid|4,,,252,,252||,30,,,,|S|50|0",
    ],
    ids=["written", "packed"],
)
def test_a_paste(db, paste):
    rules = Format.objects.get(slug="open").rules

    def read(data):
        assert pasted_team(DEX, rules, with_fitting_ivs(data.decode(errors="replace")))

    assert outcomes(paste, read, RefusedError, 300) == {"read", "refused"}


@pytest.mark.parametrize(
    ("doubles", "command"),
    [(False, b"battle-x|/choose move 1"), (True, b"battle-x|/choose switch 3, switch 4")],
)
def test_a_bots_choice(doubles, command):
    teams = [engine.random_team(DEX, seed) for seed in (1, 2)]
    setup = engine.Setup(tuple(map(engine.Entrant, teams)), doubles=doubles)
    state, events = GEN3.start(DEX, setup, engine.SeededLuck(1))
    own, view = msgspec.convert(teams[0], list[PokemonSet]), GEN3.view(state, 0)
    log = Log(DEX, ["One", "Two"], 0, own)
    log.tell(engine.visible_to(0, events))
    requests = Requests(DEX, log, 0, own)

    def read(data):
        for each in commands_in(data.decode(errors="replace")):
            assert requests.choice(view, each.text.partition("|")[0]) in view.choices

    assert outcomes(command, read, (ChoiceError, RefusedError), 500) == {"read", "refused"}


@pytest.mark.parametrize("world", ["gen3", "classic", "elemental", "supemon"])
def test_a_save(db, world):
    save = (SAMPLES / f"saves/{world}.json").read_bytes()
    assert outcomes(save, check_save, RefusedError, 100) == {"read", "refused"}


@pytest.mark.parametrize(
    "name", ["classic/opponents.json", "elemental/attacks.txt", "supemon/species.json"]
)
def test_an_import(name):
    world, file = name.split("/")
    good, dex = (SAMPLES / "exports" / name).read_bytes(), engine.load_dex(world)

    def read(data):
        read_over([Source(file, data)], world, lambda _: dex)

    assert outcomes(good, read, DexError, 100) == {"read", "refused"}
