"""What a draft's moves and parts do, as the builder's advice reads them."""

from pokedex.worlds.gen3.generation.random_moves import PoolMove
from pokedex.worlds.gen3.hidden_power_ivs import HIDDEN_POWER
from pokedex.worlds.gen3.records import Gen3Dex
from pokedex.worlds.gen3.teams.drafts import Draft
from pokedex.worlds.gen3.vocabulary.moves import UNSCALED_DAMAGE

LEAST_POWER = 40
"""A weaker attack, such as Rapid Spin, is brought for its effect."""


def move_type(dex: Gen3Dex, draft: Draft, slug: str) -> str:
    if slug == HIDDEN_POWER:
        return draft.power_type
    return (dex.moves[slug].type or "") if slug in dex.moves else ""


def known_moves(dex: Gen3Dex, draft: Draft) -> list[PoolMove]:
    return [
        PoolMove(dex.moves[slug], move_type(dex, draft, slug) or None)
        for slug in draft.moves
        if slug in dex.moves
    ]


def attacks_of(dex: Gen3Dex, draft: Draft) -> list[PoolMove]:
    """Those whose damage counts, and goes by stats and types."""
    return [
        move
        for move in known_moves(dex, draft)
        if move.attacks
        and not (move.record.fixed_damage or move.record.special in UNSCALED_DAMAGE)
        and not 0 < move.record.power * move.record.max_hits < LEAST_POWER
    ]


def stages_gained(dex: Gen3Dex, draft: Draft, stat: str) -> int:
    """The most that one use of one of its moves surely raises the stat by."""
    gains = [
        part.stages
        for move in known_moves(dex, draft)
        for part in move.record.effects
        if part.target == "self" and part.stat == stat and part.chance in (None, 100)
    ]
    return max([0, *gains])


def effects_of(dex: Gen3Dex, draft: Draft) -> set[str]:
    """The named effects of its moves, its ability and its item."""
    ability, item = dex.abilities.get(draft.ability or ""), dex.items.get(draft.item or "")
    effects = {move.record.special for move in known_moves(dex, draft)}
    return effects | {ability.effect if ability else "", item.held_effect if item else ""}
