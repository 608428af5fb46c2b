"""Drawing a run's map."""

from collections.abc import Iterator
from itertools import chain, cycle
from random import Random

from battles.runs.rules import pools
from battles.runs.rules.state import FLOORS, LEVELS, Kind, Place
from pokedex.worlds.gen3.records import Gen3Dex

LANES = 3
# Four of an act's floors are all battles and one has none, so a run has from 15 to 21.
_FLOORS: tuple[tuple[tuple[Kind, ...], ...], ...] = (
    (("wild", "trainer", "trainer"), ("wild", "wild", "trainer")),
    (("event", "event", "trainer"), ("event", "wild", "trainer")),
    (("trainer", "wild", "ace"), ("trainer", "trainer", "wild")),
    (("camp", "shop", "event"), ("event", "shop", "ace"), ("camp", "event", "trainer")),
    (("trainer", "ace", "wild"), ("trainer", "trainer", "ace")),
    (("trainer", "ace", "wild"), ("trainer", "trainer", "wild")),
    (("camp", "shop", "event"), ("camp", "shop", "camp")),
)
_TERRAINS = (
    ("grass", "forest", "water"),
    ("cave", "desert", "mountain"),
    ("ruins", "snow", "tower", "volcano"),
)
_CLASSES = {
    "bug": "bugcatcher", "dark": "juggler", "dragon": "dragontamer", "electric": "guitarist",
    "fighting": "blackbelt battlegirl", "fire": "camper", "flying": "birdkeeper",
    "ghost": "hexmaniac", "grass": "aromalady picnicker", "ground": "ruinmaniac", "ice": "beauty",
    "normal": "youngster lass gentleman", "poison": "collector", "psychic": "psychic",
    "rock": "hiker", "steel": "scientist", "water": "swimmer sailor fisherman tuber",
}  # fmt: skip
"""The portraits of the trainers who keep each type."""
_ACES = "acetrainer veteran expert ranger"
_LEAST_OF_A_TYPE = 3


def draw_route(dex: Gen3Dex, seed: str) -> tuple[tuple[Place, ...], ...]:
    random = Random(f"{seed}/route")
    events = random.sample(list(dex.events), len(dex.events))
    met: set[str] = set()
    acts = (_act(dex, act, events, met, random) for act in range(len(LEVELS)))
    return tuple(chain.from_iterable(acts))


def _act(
    dex: Gen3Dex, act: int, events: list[str], met: set[str], random: Random
) -> Iterator[tuple[Place, ...]]:
    """Takes the events that it uses out of the list, and adds its trainers to `met`."""
    terrain, pool = random.choice(_TERRAINS[act]), pools.species_of(dex, act)
    kept = [kind for slug in pool for kind in dex.species[slug].types]
    common = [kind for kind in dex.types if kept.count(kind) >= _LEAST_OF_A_TYPE] or kept
    types, species = (cycle(random.sample(each, len(each))) for each in (common, pool))
    boss = random.choice([each for each in dex.bosses.values() if each.act == act + 1])

    def place(kind: Kind, exits: tuple[int, ...]) -> Place:
        if kind == "event":
            for slug in events:
                if dex.events[slug].first_act <= act + 1 <= dex.events[slug].last_act:
                    events.remove(slug)
                    return Place(kind, exits, terrain, slug)
            kind = "camp"
        if kind == "wild":
            return Place(kind, exits, terrain, next(species))
        if kind in ("trainer", "ace"):
            subject = next(types)
            faces = _ACES if kind == "ace" else _CLASSES.get(subject, "")
            return Place(
                kind,
                exits,
                terrain,
                subject,
                _opponent(dex, {*faces.split()} - {boss.portrait}, met, random),
            )
        return Place(kind, exits, terrain)

    for floor, layouts in enumerate(_FLOORS):
        kinds = random.sample(random.choice(layouts), LANES)
        exits = [(0,)] * LANES if floor == FLOORS - 2 else _exits(random)
        yield tuple(map(place, kinds, exits))
    yield (Place("boss", tuple(range(LANES)), boss.backdrop, boss.slug),)


def _exits(random: Random) -> list[tuple[int, ...]]:
    """Two from every place, so that no step is forced, and none from one edge to the other."""
    return [(0, 1), random.choice(((0, 1), (0, 2), (1, 2))), (1, 2)]


def _opponent(dex: Gen3Dex, faces: set[str], met: set[str], random: Random) -> str:
    """One that is new to this run, and if possible of a fitting class."""
    roaming = [
        each for each in dex.opponents.values() if each.rank == "roaming" and not each.doubles
    ]
    bosses = {boss.portrait for boss in dex.bosses.values()} - faces
    roaming.sort(key=lambda each: (each.face in bosses, random.random()))
    ranked = sorted(roaming, key=lambda each: (each.slug in met, each.face not in faces))
    met.add(slug := ranked[0].slug if ranked else "")
    return slug
