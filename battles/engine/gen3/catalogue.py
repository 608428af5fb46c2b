"""A Dex's moves, abilities, items and perks, each joined to its definition."""

from functools import lru_cache

# Importing a definition is what registers it.
from battles.engine.gen3 import abilities, items, moves  # noqa: F401
from battles.engine.gen3.definitions import NO_ABILITY, NO_ITEM, Ability, Item, Move
from battles.engine.gen3.perks import DataPerk
from pokedex.worlds.gen3.records import Gen3Dex, Gen3Move

_SPARE_STRUGGLE = Gen3Move(
    slug="struggle", name="Struggle", power=50, pp=1, recoil_divisor=4, special="struggle"
)
_CONFUSED_BLOW = Gen3Move(slug="", name="", power=40, pp=1)
_SINCE_1_0 = {
    ("followme", "needs_partner"): "follow_me",
    ("helpinghand", "needs_partner"): "helping_hand",
}
"""That release's exports give both moves one effect."""


class Catalogue:
    def __init__(self, dex: Gen3Dex) -> None:
        self.dex: Gen3Dex = dex
        self.moves: dict[str, Move] = {
            slug: Move.by_effect[_SINCE_1_0.get((slug, move.special), move.special)](move, dex)
            for slug, move in {"struggle": _SPARE_STRUGGLE, **dex.moves}.items()
        }
        self.abilities: dict[str, Ability] = {"": NO_ABILITY} | {
            slug: Ability.by_effect[ability.effect](ability)
            for slug, ability in dex.abilities.items()
        }
        self.items: dict[str, Item] = {"": NO_ITEM} | {
            slug: Item.by_effect[item.held_effect](item) for slug, item in dex.items.items()
        }
        self.perks = {slug: DataPerk(perk) for slug, perk in dex.perks.items()}
        self.struggle = self.moves["struggle"]
        self.confused_blow = Move(_CONFUSED_BLOW, dex)
        self.moves_by_choice = {move.choice: move for move in self.moves.values()}
        self.metronome_moves = [
            self.moves[slug]
            for slug in sorted(dex.moves)
            if "no_metronome" not in self.moves[slug].flags
        ]


@lru_cache(maxsize=16)
def catalogue_of(dex: Gen3Dex) -> Catalogue:
    return Catalogue(dex)
