"""What the editor's buttons do to a set. Each is a name in the posted form, and a value."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from common.errors import RefusedError
from pokedex.dex.growth import STAT_NAMES
from pokedex.worlds.gen3.hidden_power_ivs import ivs_near
from pokedex.worlds.gen3.records import Gen3Dex
from pokedex.worlds.gen3.sets import MAX_MOVES
from pokedex.worlds.gen3.teams.attacks import move_type
from pokedex.worlds.gen3.teams.drafts import MAX_EV, Draft
from pokedex.worlds.gen3.teams.named_sets import usual_sets
from pokedex.worlds.gen3.teams.names import read_move
from pokedex.worlds.gen3.teams.training import leaning, suggest_spread

_PLACES = [str(place) for place in range(MAX_MOVES)]
_EVS = {str(evs) for evs in range(MAX_EV + 1)}


class NoRoomError(RefusedError):
    """The set has four moves, so the player must say which one the new one replaces."""


def named_set(dex: Gen3Dex, key: str) -> Draft:
    """By its species and its name, as in `skarmory/Spikes`."""
    species, _, name = key.partition("/")
    for usual in usual_sets(dex, species) if species in dex.species else ():
        if usual.name == name:
            return usual.draft
    raise RefusedError("The pokédex no longer has that set. Choose another.")


def after_press(dex: Gen3Dex, draft: Draft, posted: Mapping[str, Any]) -> Draft:
    if key := posted.get("set"):
        return _with_set(draft, named_set(dex, key))
    if key := posted.get("learn"):
        return _with_move(dex, draft, key)
    for name in ("raise", "lower"):
        if (stat := posted.get(name)) in STAT_NAMES:
            return replace(draft, nature=leaning(dex, draft, stat, up=name == "raise"))
    if (evs := posted.get("outrun", "")) in _EVS:
        return replace(draft, evs=replace(draft.evs, spe=int(evs)))
    if "suggest" in posted and (suggestion := suggest_spread(dex, draft)):
        return replace(draft, evs=suggestion.evs, nature=suggestion.nature.slug)
    return draft


def _with_set(draft: Draft, named: Draft) -> Draft:
    """Keeps what its owner made personal."""
    if named.species != draft.species:
        raise RefusedError("That set is another Pokémon’s.")
    return replace(
        named,
        nickname=draft.nickname,
        cosmetic_form=draft.cosmetic_form,
        gender=named.gender or draft.gender,
        shiny=named.shiny or draft.shiny,
    )


def _with_move(dex: Gen3Dex, draft: Draft, key: str) -> Draft:
    """Adds a move, or drops one that it knows. `surf/2` puts it in the third place."""
    typed, _, place = key.partition("/")
    slug, power = read_move(dex, typed)
    if slug not in dex.moves:
        raise RefusedError("The pokédex no longer has that move. Choose another.")
    moves = list(draft.moves)
    if slug in moves:
        if power in ("", move_type(dex, draft, slug)):
            return replace(draft, moves=tuple(each for each in moves if each != slug))
    elif len(moves) < MAX_MOVES:
        moves.append(slug)
    elif place in _PLACES:
        moves[int(place)] = slug
    else:
        raise NoRoomError(typed)
    return replace(
        draft, moves=tuple(moves), ivs=ivs_near(power, draft.ivs) if power else draft.ivs
    )
