"""Gen 3 battles to test with: small scripted ones, and seeded random ones."""

from random import Random

import msgspec

from battles.engine.contract import Entrant, Setup
from battles.engine.luck import SeededLuck
from battles.engine.rulesets import RULESETS
from pokebattle.engine import load_dex
from pokedex.dex import build_dex
from pokedex.dex.documents import document_of
from pokedex.dex.growth import Stats
from pokedex.worlds import WORLDS
from pokedex.worlds.gen3.sets import PokemonSet
from tests.battles.engine.support import Fight

DEX, RULESET = load_dex("gen3"), RULESETS["gen3"]
PLAIN_HIT = {"critical": False, "damage": 100}


def mon(species, *moves, **details):
    return PokemonSet(species=species, moves=moves or ("splash",), **{"level": 50, **details})


class Duel(Fight):
    """Takes one Pokémon or a list a side. Quick Claw, drawn every turn, stays idle."""

    def __init__(self, own, foes, *, dex=DEX, **options):
        teams = (team if isinstance(team, list) else [team] for team in (own, foes))
        super().__init__(dex, *teams, **options)

    def play(self, first=None, second="move splash", **script):
        if self.state.phase == "choosing":
            script.setdefault("quick_claw", False)
        return super().play(first, second, **script)


def edited_dex(**sections):
    """The bundled Dex, with rows added or, by slug, amended."""
    document = document_of(DEX)
    for name, changes in sections.items():
        rows = {row["slug"]: row for row in document[name]}
        rows |= {row["slug"]: rows.get(row["slug"], {}) | row for row in changes}
        document[name] = list(rows.values())
    return build_dex(WORLDS["gen3"], document)


def random_set(dex, random, moves, level):
    return PokemonSet(
        species=random.choice(list(dex.species)),
        level=level + random.randrange(4),
        gender=random.choice(["M", "F", None]),
        nature=random.choice(list(dex.natures)),
        ability=random.choice(list(dex.abilities)),
        item=random.choice([slug for slug, item in dex.items.items() if item.held_effect]),
        happiness=random.randrange(256),
        moves=tuple(random.sample(moves, random.randint(2, 4))),
        ivs=Stats(*(random.randrange(32) for _ in range(6))),
        pp_ups=random.randrange(4),
    )


def random_battle(seed, dex=DEX, moves=None):
    """Yields the state at each decision, then the choices and the luck's seed that answer it.

    Both teams draw on a few unusual moves, so that those meet each other.
    """
    random = Random(seed)
    unusual = [slug for slug, move in dex.moves.items() if move.special]
    moves = moves or [*random.sample(unusual, 7), *random.sample(list(dex.moves), 3)]
    wild, level = seed % 5 == 0, random.randint(1, 97)
    bag = dict.fromkeys(random.sample(list(dex.items), 20), 1) if wild else {}
    own, foes = (
        msgspec.to_builtins([random_set(dex, random, moves, level) for _ in range(size)])
        for size in (random.randint(1, 4), 1 if wild else random.randint(1, 4))
    )
    setup = Setup((Entrant(own, bag), Entrant(foes)), wild, frozenset(RULESET.optional_rules))
    state, _ = RULESET.start(dex, setup, SeededLuck(seed))
    while RULESET.result(state) is None and RULESET.turn(state) <= 30:
        choices, luck_seed = random_choices(state, random), random.random()
        yield state, choices, luck_seed
        RULESET.step(state, choices, SeededLuck(luck_seed))


def random_choices(state, random):
    legal = (RULESET.choices(state, side) for side in (0, 1))
    return [
        random.choices(each, [8 if c.startswith("move") else 1 for c in each])[0] if each else None
        for each in legal
    ]
