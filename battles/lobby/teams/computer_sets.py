"""The sets that the computer brought to a practice battle, for its player to study afterwards."""

from typing import NamedTuple

import msgspec

from battles.models import Battle
from pokedex.dex import AnyDex
from pokedex.dex.records import Entry
from pokedex.worlds import WORLDS
from pokedex.worlds.gen3.hidden_power_ivs import HIDDEN_POWER
from pokedex.worlds.gen3.teams.drafts import MAX_IV, Draft
from pokedex.worlds.gen3.teams.export import export_team, move_names, spread_text


class ShownSet(NamedTuple):
    draft: Draft
    species: Entry
    details: list[str]
    spreads: list[str]
    moves: list[tuple[str, str]]
    """Each with its type."""


class ShownTeam(NamedTuple):
    owner: str
    sets: list[ShownSet]
    text: str


def computer_sets(battle: Battle) -> ShownTeam | None:
    """None until the battle is over, for a person's team, and in a world without sets."""
    seat = battle.seats[1]
    if not (battle.finished and seat.computer and WORLDS[battle.world].builds_teams):
        return None
    dex, drafts = battle.dex, msgspec.convert(seat.entrant.team, list[Draft])
    return ShownTeam(seat.name, [_shown(dex, draft) for draft in drafts], export_team(dex, drafts))


def _shown(dex: AnyDex, draft: Draft) -> ShownSet:
    details = [dex.items[draft.item].name if draft.item else "No item"]
    details += [dex.abilities[draft.ability].name] if draft.ability else []
    evs, ivs = spread_text(draft.evs, 0), spread_text(draft.ivs, MAX_IV)
    types = [
        draft.power_type if slug == HIDDEN_POWER else dex.moves[slug].type or ""
        for slug in draft.moves
    ]
    return ShownSet(
        draft,
        dex.species[draft.species],
        details=[*details, dex.natures[draft.nature].name],
        spreads=[f"{kind}: {text}" for kind, text in (("EVs", evs), ("IVs", ivs)) if text],
        moves=list(zip(move_names(dex, draft), types, strict=True)),
    )
