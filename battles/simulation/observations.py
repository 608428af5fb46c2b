"""A Gen 3 battle as whole numbers, for a learner: see docs/bots.md.

Making a view would cost several steps of the engine, so this reads the state itself, by the
same rules of who knows what. A test holds it to the view.
"""

from collections.abc import Sequence

from battles.engine.gen3.state import BattleState, Pokemon, Side
from battles.engine.gen3.viewing.knowledge import is_known, known_moves
from battles.engine.views import percent_of
from pokedex.worlds.gen3.records import Gen3Dex
from pokedex.worlds.gen3.vocabulary import STAGED_STATS

UNKNOWN = -1
STATUSES = ("", "brn", "frz", "par", "psn", "slp", "tox")
WEATHERS = ("", "rain", "sun", "sand", "hail")
POKEMON_COLUMNS, SIDE_COLUMNS, FIELD_COLUMNS = 17, 19, 4

_EMPTY, _UNSEEN = (0,) * POKEMON_COLUMNS, (UNKNOWN,) * POKEMON_COLUMNS
_SCREENS = ("reflect", "light_screen", "safeguard", "mist")


def _numbered(slugs: Sequence[str]) -> dict[str, int]:
    return {slug: number for number, slug in enumerate(slugs)}


class Observer:
    def __init__(self, dex: Gen3Dex) -> None:
        sections = ("species", "types", "items", "abilities", "moves")
        self.names = {name: ("", *sorted(getattr(dex, name))) for name in sections}
        """By section, the slug that each number stands for."""
        self._species, self._types, self._items, self._abilities, self._moves = map(
            _numbered, self.names.values()
        )
        self._parts: dict[tuple[object, ...], tuple[int, ...]] = {}
        """The columns that seldom change, by all that they follow from."""

    def forget(self) -> None:
        self._parts.clear()

    def pokemon(self, battle: BattleState, side: Side, slot: int, viewer: int) -> Sequence[int]:
        if slot >= len(side.team):
            return _EMPTY
        each, own = side.team[slot], side.index == viewer
        if not (own or each.seen):
            return _UNSEEN
        key = (
            own, each.species, each.types, each.item, each.ability, each.moves,
            each.item_shown, each.shown, each.exposed, each.transformed,
        )  # fmt: skip
        if each.volatile.imprisoning or not (parts := self._parts.get(key)):
            parts = self._parts_of(battle, each, viewer)
            if not each.volatile.imprisoning:
                self._parts[key] = parts
        return (
            self._species[each.species],
            each.build.level,
            percent_of(each.hp, each.max_hp),
            STATUSES.index(each.status),
            slot == side.active,
            *parts,
            *([each.pp[move.slug] for move in each.moves] if own else _UNSEEN[:4]),
            *_EMPTY[: 4 - len(each.moves) if own else 0],
        )

    def _parts_of(self, battle: BattleState, each: Pokemon, viewer: int) -> tuple[int, ...]:
        own, types, moves = each.side == viewer, each.types, known_moves(battle, each, viewer)
        return (
            self._types[types[0]],
            self._types[types[1]] if types[1:] else 0,
            self._items[each.item.slug] if own or each.item_shown else UNKNOWN,
            self._abilities[each.ability.slug] if is_known(each, each.ability, viewer) else UNKNOWN,
            *[self._moves.get(move.slug, 0) for move in moves],
            *[0 if own else UNKNOWN] * (4 - len(moves)),
        )

    def side(self, pokemon: Pokemon, side: Side) -> Sequence[int]:
        volatile = pokemon.volatile
        stages, screens = volatile.stages, side.screens
        return (
            *([stages.get(stat, 0) for stat in STAGED_STATS] if stages else _EMPTY[:7]),
            *([screens.get(each, 0) for each in _SCREENS] if screens else _EMPTY[:4]),
            side.spikes,
            side.wish_turns,
            volatile.substitute > 0,
            volatile.confusion_turns > 0,
            volatile.seeded,
            volatile.taunt_turns > 0,
            volatile.encore != "",
            min(3, volatile.perish_turns),
        )

    def field(self, battle: BattleState) -> Sequence[int]:
        weather = WEATHERS.index(battle.weather)
        return weather, battle.weather_turns, battle.turn, battle.phase == "replacing"
