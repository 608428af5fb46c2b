"""Writes teams in the text format that `paste` reads."""

from collections.abc import Iterable, Iterator, Sequence

from pokedex.dex.growth import MAX_LEVEL, STAT_NAMES, Stats
from pokedex.worlds.gen3.hidden_power_ivs import HIDDEN_POWER
from pokedex.worlds.gen3.records import Gen3Dex
from pokedex.worlds.gen3.teams.drafts import MAX_HAPPINESS, MAX_IV, Draft, NamedTeam
from pokedex.worlds.gen3.teams.names import name_of

STAT_ABBREVIATIONS = dict(zip(STAT_NAMES, ("HP", "Atk", "Def", "SpA", "SpD", "Spe"), strict=True))


def export_team(dex: Gen3Dex, team: Sequence[Draft]) -> str:
    return "\n".join("".join(f"{line}\n" for line in _lines(dex, draft)) for draft in team)


def export_teams(dex: Gen3Dex, teams: Iterable[NamedTeam]) -> str:
    return "\n".join(
        f"=== [{format_tag(team.format)}] {team.name} ===\n\n{export_team(dex, team.drafts)}"
        for team in teams
    )


def format_tag(slug: str) -> str:
    """A format as a header names it. Showdown takes a team's generation from how that begins."""
    return "gen3" + slug.removeprefix("gen3")


def spread_text(spread: Stats, usual: int | None) -> str:
    """The stats that differ from the usual value."""
    pairs = zip(spread.values(), STAT_ABBREVIATIONS.values(), strict=True)
    return " / ".join(f"{value} {stat}" for value, stat in pairs if value != usual)


def move_names(dex: Gen3Dex, draft: Draft) -> list[str]:
    return [
        f"Hidden Power [{draft.power_type.title()}]"
        if slug == HIDDEN_POWER
        else name_of(dex.moves, slug)
        for slug in draft.moves
    ]


def _lines(dex: Gen3Dex, draft: Draft) -> Iterator[str]:
    species = draft.cosmetic_form or name_of(dex.species, draft.species)
    heading = f"{draft.nickname} ({species})" if draft.nickname else species
    if draft.gender:
        heading += f" ({draft.gender})"
    yield f"{heading} @ {name_of(dex.items, draft.item)}" if draft.item else heading
    if draft.ability:
        yield f"Ability: {name_of(dex.abilities, draft.ability)}"
    if draft.level != MAX_LEVEL:
        yield f"Level: {draft.level}"
    if draft.shiny:
        yield "Shiny: Yes"
    if draft.happiness != MAX_HAPPINESS or "frustration" in draft.moves:
        yield f"Happiness: {draft.happiness}"
    if evs := spread_text(draft.evs, 0):
        yield f"EVs: {evs}"
    nature = name_of(dex.natures, draft.nature)
    yield f"{nature} Nature" if nature.isalpha() else f"Nature: {nature}"
    if ivs := spread_text(draft.ivs, None if draft.unmet_power else MAX_IV):
        yield f"IVs: {ivs}"
    yield from (f"- {name}" for name in move_names(dex, draft))
