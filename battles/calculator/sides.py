"""From an address to a side's form: a set that was just picked replaces the one in the fields."""

from collections.abc import Mapping
from typing import NamedTuple

from battles.calculator.forms import MOVE_FIELDS, SideForm, Values, values_of
from common.errors import RefusedError
from pokedex.worlds.gen3.records import Gen3Dex
from pokedex.worlds.gen3.teams.drafts import Draft
from pokedex.worlds.gen3.teams.entries import PasteError
from pokedex.worlds.gen3.teams.expected_sets import plain_sets
from pokedex.worlds.gen3.teams.named_sets import UsualSet, by_tier_and_use, usual_sets
from pokedex.worlds.gen3.teams.names import find, name_of
from pokedex.worlds.gen3.teams.paste import read_paste

PREFIXES = ("a", "b")


class Side(NamedTuple):
    form: SideForm
    replaced: bool
    """Whether the fields now hold something else than was sent."""
    refusal: str = ""
    paste: str = ""
    """One that could not be used, to be put right."""
    others: tuple[Draft, ...] = ()
    """The rest of a pasted team."""


def sets_for(dex: Gen3Dex, species: str) -> tuple[UsualSet, ...]:
    return usual_sets(dex, species) or plain_sets(dex, species)


def read_side(
    dex: Gen3Dex, query: Mapping[str, str], prefix: str, own: Mapping[str, Draft]
) -> Side:
    """`own` holds the visitor's Pokémon, by the key that picks each."""
    start = f"{prefix}-"
    values = {key.removeprefix(start): query[key] for key in query if key.startswith(start)}
    if "species" not in values:
        ranked = sorted(dex.species.values(), key=lambda s: (s.tier != "ou", by_tier_and_use(s)))
        values["species"] = ranked[PREFIXES.index(prefix) % len(ranked)].name
    try:
        picked = _picked(dex, values, own)
    except (RefusedError, PasteError) as refusal:
        return Side(SideForm(dex, prefix, values), False, str(refusal), values.get("paste", ""))
    form = SideForm(dex, prefix, values | values_of(dex, picked[0]) if picked else values)
    return Side(form, bool(picked) or form.retyped, others=tuple(picked[1:]))


def _picked(dex: Gen3Dex, values: Values, own: Mapping[str, Draft]) -> list[Draft]:
    if values.get("paste", "").strip():
        return _pasted(dex, values["paste"])
    if key := values.get("own"):
        if key not in own:
            raise RefusedError("That Pokémon is in none of your teams. Log in, or pick another.")
        return [own[key]]
    if not (species := find(dex.species, values["species"])):
        return []
    sets = {each.name: each.draft for each in sets_for(dex, species)}
    # `shown` is the species that the page had when it sent the other fields.
    is_new = values.get("shown", species) != species
    if (name := values.get("set")) and not is_new:
        if name not in sets:
            whose = name_of(dex.species, species)
            raise RefusedError(f"{whose} has no set “{name}”. It has: {', '.join(sets)}.")
        return [sets[name]]
    if is_new:
        return list(sets.values())[:1]
    if not any(name in values for name in MOVE_FIELDS):
        # An address written by hand gets the first set for whatever it leaves out.
        values |= values_of(dex, next(iter(sets.values()))) | values
    return []


def _pasted(dex: Gen3Dex, text: str) -> list[Draft]:
    team = read_paste(dex, text)[0]
    if team.unread or not team.entries or any(each.unknown_names() for each in team.entries):
        raise RefusedError(" ".join(map(str, team.faults(dex))))
    return team.drafts
