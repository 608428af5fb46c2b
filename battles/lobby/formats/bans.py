"""A format's bans, between their stored form and the words that hosts type and players read."""

from pokedex.dex import AnyDex
from pokedex.dex.records import Entry
from pokedex.worlds import WORLDS
from pokedex.worlds.gen3.records import TIER_NAMES
from pokedex.worlds.gen3.teams.bans import TIER, WITH
from pokedex.worlds.gen3.teams.names import find, name_of, suggestion


class UnknownBanError(Exception):
    """The message is for the host."""


def bannable(dex: AnyDex) -> dict[str, Entry]:
    """Where nobody picks a Pokémon's moves, only its species can be banned."""
    if not WORLDS[dex.world].builds_teams:
        return dict(dex.species)
    tiers = (Entry(slug=TIER + tier, name=f"{name} tier") for tier, name in TIER_NAMES.items())
    by_slug = {tier.slug: tier for tier in tiers}
    return {**by_slug, **dex.abilities, **dex.items, **dex.moves, **dex.species}


def ban_in_words(known: dict[str, Entry], ban: str) -> str:
    return f" {WITH} ".join(name_of(known, slug) for slug in ban.split(WITH))


def is_in_force(known: dict[str, Entry], ban: str) -> bool:
    return all(slug in known for slug in ban.split(WITH))


def read_ban(dex: AnyDex, typed: str) -> str:
    known, world = bannable(dex), WORLDS[dex.world]
    slugs = []
    for name in map(str.strip, typed.split(WITH)):
        if not (slug := find(known, name)):
            hint = suggestion(name, (entry.name for entry in known.values()))
            raise UnknownBanError(f"{world.name} has no “{name}” to ban.{hint}")
        slugs.append(slug)
    species = [slug for slug in slugs if slug in dex.species]
    if len(slugs) > 1 and (len(species) > 1 or any(slug.startswith(TIER) for slug in slugs)):
        raise UnknownBanError(
            f"“{typed}” is no combination: it joins the moves, item, ability and species "
            "of one Pokémon."
        )
    return WITH.join(dict.fromkeys(slugs))
