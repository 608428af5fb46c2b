"""A format's rules in plain words."""

from collections.abc import Iterator
from typing import NamedTuple, Self

from battles.engine.rulesets import RULESETS
from battles.lobby.formats.bans import ban_in_words, bannable, is_in_force
from battles.lobby.models.format_rules import FormatRules
from battles.models.clock import minutes
from pokedex.dex.records import Entry
from pokedex.snapshots import current_dex
from pokedex.worlds import WORLDS
from pokedex.worlds.gen3.records import TIER_NAMES
from pokedex.worlds.gen3.teams.bans import TIER, WITH
from pokedex.worlds.gen3.teams.names import listing

_SOURCE_WORDS = {
    "deck": "You fight with healed copies of your adventure deck.",
    "random": "Each side gets a generated team, with higher levels for weaker species.",
    "built": "Bring a team from the team builder, or a rental.",
}


class Clause(NamedTuple):
    title: str
    text: str

    @classmethod
    def of(cls, words: str) -> Self:
        title, colon, text = words.partition(": ")
        return cls(title, text) if colon else cls("", words)


class BannedGroup(NamedTuple):
    title: str
    species: list[Entry]


class Rulebook(NamedTuple):
    world: str
    name: str
    summary: str
    """Where the teams come from, and who may be on them."""
    terms: list[str]
    clauses: list[Clause]
    banned_species: list[BannedGroup]
    banned_parts: list[str]
    banned_together: list[str]


def clauses_of(world: str) -> dict[str, str]:
    """In plain words: those that hold in battle, then those that are checked on the team."""
    return {**RULESETS[world].optional_rules, **WORLDS[world].team_clauses}


def rulebook_of(rules: FormatRules) -> Rulebook:
    dex = current_dex(rules.world)
    known = bannable(dex) if rules.bans else {}
    bans = [ban for ban in rules.bans if is_in_force(known, ban)]
    tiers = [tier for tier in TIER_NAMES if TIER + tier in bans]
    named = [dex.species[ban] for ban in bans if ban in dex.species]
    groups = [
        BannedGroup(known[TIER + tier].name, [s for s in dex.species.values() if s.tier == tier])
        for tier in tiers
    ]
    others = [ban for ban in bans if not ban.startswith(TIER) and ban not in dex.species]
    source = "Doubles: two a side. " * rules.doubles + _SOURCE_WORDS[rules.team_source]
    return Rulebook(
        world=rules.world,
        name=rules.name,
        summary=f"{source} {_field(rules, tiers, len(named))}".strip(),
        terms=list(_terms(rules)),
        clauses=[
            Clause.of(words)
            for clause, words in clauses_of(rules.world).items()
            if clause in rules.clauses
        ],
        banned_species=[*groups, BannedGroup("By name", named)] if named else groups,
        banned_parts=[ban_in_words(known, ban) for ban in others if WITH not in ban],
        banned_together=[ban_in_words(known, ban) for ban in others if WITH in ban],
    )


def in_words(rules: FormatRules) -> list[str]:
    """The rulebook as plain lines, the summary first."""
    book = rulebook_of(rules)
    species = [each.name for group in book.banned_species for each in group.species]
    bans = {"Banned": species + book.banned_parts, "Banned on one Pokémon": book.banned_together}
    return [
        book.summary,
        *(": ".join(filter(None, clause)) for clause in book.clauses),
        *(f"{heading}: {', '.join(names)}." for heading, names in bans.items() if names),
        *book.terms,
    ]


def _field(rules: FormatRules, tiers: list[str], named: int) -> str:
    barred = [f"{named} banned by name"] if named else []
    if tiers:
        barred.insert(0, f"the {listing(map(TIER_NAMES.__getitem__, tiers))} tier")
        barred[0] += "s" * (len(tiers) > 1)
    if barred:
        return f"Any Pokémon but {', and '.join(barred)}."
    return "Any Pokémon may play." if rules.team_source == "built" else ""


def _terms(rules: FormatRules) -> Iterator[str]:
    if rules.team_size:
        yield f"Up to {rules.team_size} Pokémon a side: a larger team sends its first."
    if rules.level:
        yield f"Every Pokémon is set to level {rules.level}."
    cap = f", up to {minutes(rules.bank_cap_seconds)}" if rules.bank_cap_seconds else ""
    yield (
        f"When timed, your clock starts at {minutes(rules.bank_seconds)} "
        f"and gains {rules.turn_seconds} s a turn{cap}."
    )
    if not rules.hints:
        yield "No hints."
