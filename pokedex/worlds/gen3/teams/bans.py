"""A ban is a slug, a tier such as `tier:uber`, or slugs that one Pokémon may not join: `a+b`."""

from collections.abc import Collection, Iterator

from pokedex.worlds.gen3.records import TIER_NAMES
from pokedex.worlds.gen3.teams.drafts import Fault
from pokedex.worlds.gen3.teams.names import listing
from pokedex.worlds.gen3.teams.parts import Member

TIER = "tier:"
WITH = "+"


def ban_faults(member: Member, bans: Collection[str]) -> Iterator[Fault]:
    name, species = member.name, member.species
    if species and species.slug in bans:
        yield member.forbidden(f"{name} is banned.")
    elif species and species.tier and TIER + species.tier in bans:
        tier = TIER_NAMES[species.tier]
        yield member.forbidden(f"{name} is in the {tier} tier, which is banned.")
    for field, part in member.parts.items():
        if part.slug in bans:
            yield member.forbidden(f"{name}’s {part.name} is banned.", field)
    fields = {part.slug: field for field, part in member.parts.items()}
    for ban in bans:
        slugs = [slug for slug in ban.split(WITH) if not species or slug != species.slug]
        if WITH in ban and slugs and fields.keys() >= set(slugs):
            names = listing(member.parts[fields[slug]].name for slug in slugs)
            mend = "together. Drop one" if len(slugs) > 1 else "in this format. Drop it"
            yield member.fault(f"{name} may not have {names} {mend}.", fields[slugs[-1]])
