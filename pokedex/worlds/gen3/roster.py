"""What a Gen 3 Dex must hold for every Pokémon and trainer in it to be able to fight."""

from collections.abc import Iterator

from pokedex.worlds.gen3.records import Gen3Dex

_NAMED_BY_THE_RULES = (("moves", "struggle"), ("natures", "hardy"), ("items", "pokeball"))


def roster_faults(dex: Gen3Dex) -> Iterator[str]:
    for section, slug in _NAMED_BY_THE_RULES:
        if slug not in getattr(dex, section):
            yield f"The rules need “{slug}” among the {section}"
    if not any(species.starter for species in dex.species.values()):
        yield "No species is a starter"
    for species in dex.species.values():
        if not any(each.method == "level" and each.level == 1 for each in species.learnset):
            yield f"{species.name}: it needs a move at level 1"
    for area in dex.areas.values():
        if not area.encounters:
            yield f"{area.name}: an area needs at least one encounter"
    for opponent in dex.opponents.values():
        if opponent.rank != "roaming" and not opponent.team:
            yield f"{opponent.name}: add a Pokémon; only a roaming trainer needs no team"
        if any(len(set(member.moves)) < len(member.moves) for member in opponent.team):
            yield f"{opponent.name}: a Pokémon cannot know the same move twice"
