"""Whatever a foe has not shown changes neither a decision nor a hint."""

from random import Random

import msgspec
import pytest

from battles.ai.hints import hints_for
from battles.ai.players import LEVELS
from battles.engine.contract import Entrant, Setup
from battles.engine.luck import SeededLuck
from battles.engine.rulesets import RULESETS
from pokebattle.engine import load_dex
from tests.battles.ai.positions import ORIGINS, choice_of, gen3, logged
from tests.battles.engine.casts import CASTS
from tests.support.players import pokemon


def everything_told(world, state, log=()):
    ruleset = RULESETS[world]
    choices = [
        choice_of(level, state, world=world, seed=seed, steps=120, source=source, log=log)
        for level in LEVELS[:-1]
        for seed, source in enumerate(ORIGINS)
    ]
    view = ruleset.view(state, 0, for_search=True)
    return choices, [hints_for(ruleset, load_dex(world), view, each) for each in ORIGINS.values()]


OWN = [
    pokemon("metagross", "earthquake", "meteormash", "thunderpunch", "agility"),
    pokemon("starmie", "surf", "icebeam"),
]
PLAIN = pokemon("snorlax", "growl", "tackle", ability="immunity")


@pytest.mark.parametrize(
    "foes",
    [
        [{**PLAIN, "moves": ["growl", "fireblast", "earthquake"]}, PLAIN],
        [{**PLAIN, "ability": "thickfat"}, PLAIN],
        [{**PLAIN, "item": "brightpowder"}, PLAIN],
        [{**PLAIN, "item": "choiceband"}, PLAIN],
        [{**PLAIN, "item": "leftovers"}, PLAIN],
        [{**PLAIN, "moves": ["growl", "hiddenpower"], "ivs": {"atk": 3}, "happiness": 0}, PLAIN],
        [{**PLAIN, "nature": "impish", "evs": {"hp": 252, "def": 252, "spe": 4}}, PLAIN],
        [PLAIN, pokemon("groudon", "earthquake", level=100)],
    ],
    ids=["moves", "ability", "item", "lock", "unused item", "IVs", "training", "reserve"],
)
def test_gen3_secrets(foes):
    turn = ("move agility", "move growl")
    assert everything_told("gen3", *logged(OWN, foes, turn)) == everything_told(
        "gen3", *logged(OWN, [PLAIN, PLAIN], turn)
    )


def test_secrets_in_doubles():
    hidden = {**PLAIN, "moves": ["growl", "fireblast"], "item": "choiceband", "ability": "thickfat"}
    turn = ("move agility, switch 3", "move growl, move growl")
    one, two = (
        everything_told("gen3", *logged([*OWN, PLAIN], foes, turn, doubles=True))
        for foes in ([PLAIN] * 3, [hidden, hidden, pokemon("groudon", "earthquake")])
    )
    assert one == two


def test_what_has_been_shown_does_change_them():
    foe = pokemon("snorlax", "growl", "amnesia")
    growled, forgot = (gen3(OWN, [foe], ("move agility", f"move {move}")) for move in foe["moves"])
    assert everything_told("gen3", growled) != everything_told("gen3", forgot)


@pytest.mark.parametrize("world", RULESETS)
def test_hidden_stats_and_reserves_in_every_world(world):
    ruleset, dex, cast, random = RULESETS[world], load_dex(world), CASTS[world], Random(2)

    def team():
        species = random.choices(list(dex.species.values()), k=min(3, cast.deck_sizes[-1]))
        return [cast.pokemon(dex, each, random) for each in species]

    own, foes = team(), team()
    others = [cast.disguise(foes[0]), *team()[1:]]
    told = []
    for version in (foes, others):
        setup = Setup((Entrant(msgspec.to_builtins(own)), Entrant(msgspec.to_builtins(version))))
        state, _ = ruleset.start(dex, setup, SeededLuck(1))
        if not ruleset.choices(state, 0):
            ruleset.step(state, [None, ruleset.choices(state, 1)[0]], SeededLuck(1))
        told.append(everything_told(world, state))
    assert told[0] == told[1]
