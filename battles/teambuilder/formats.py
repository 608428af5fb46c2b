"""The formats that take built teams, and what each has against a team."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from battles.lobby.models import Format
from common.errors import RefusedError
from pokedex.dex import slug_of
from pokedex.snapshots import current_dex
from pokedex.worlds.gen3 import Gen3World
from pokedex.worlds.gen3.records import Gen3Dex
from pokedex.worlds.gen3.teams.clauses import TeamRules
from pokedex.worlds.gen3.teams.drafts import Draft, Fault, NamedTeam
from pokedex.worlds.gen3.teams.export import format_tag
from pokedex.worlds.gen3.teams.legality import format_faults, team_faults
from trainers.models import BuiltTeam

NO_FORMAT = TeamRules(name="Gen 3")
"""What a team is built for while the host offers no format for it."""


class Verdict(NamedTuple):
    rules: TeamRules
    faults: Sequence[Fault]


class Judgement(NamedTuple):
    own: Verdict
    """In the format that the team is built for, with the faults that hold in every format."""
    others: list[Verdict]
    """Empty for a team that no format could take."""

    @property
    def also_legal(self) -> list[TeamRules]:
        return [rules for rules, faults in self.others if not faults]


def builder_formats() -> list[TeamRules]:
    """In the host's order. A new team is built for the first."""
    return [one.rules.for_teams for one in Format.objects.filter(team_source="built", offered=True)]


def builder_dex() -> Gen3Dex:
    return current_dex(Gen3World.key)


def offered_slug(slug: str) -> str:
    if all(rules.slug != slug for rules in builder_formats()):
        raise RefusedError("That format is not offered for built teams. Choose another.")
    return slug


def tagged_format(tag: str, formats: Sequence[TeamRules]) -> TeamRules | None:
    """The one that a paste's header names."""
    wanted = format_tag(slug_of(tag))
    return next((rules for rules in formats if slug_of(format_tag(rules.slug)) == wanted), None)


def format_of(dex: Gen3Dex, team: BuiltTeam | NamedTeam, formats: Sequence[TeamRules]) -> TeamRules:
    """The one chosen for it, or else the first that has nothing against it, or else the first."""
    if chosen := next((rules for rules in formats if rules.slug == team.format), None):
        return chosen
    drafts = tuple(team.drafts)
    willing = (rules for rules in formats if not _faults_in(dex, drafts, rules))
    return next(willing, formats[0] if formats else NO_FORMAT)


def judge(
    dex: Gen3Dex, drafts: Sequence[Draft], rules: TeamRules, formats: Sequence[TeamRules]
) -> Judgement:
    team, anywhere = tuple(drafts), team_faults(dex, drafts)
    others = [] if anywhere else [each for each in formats if each != rules]
    return Judgement(
        Verdict(rules, [*anywhere, *_faults_in(dex, team, rules)]),
        [Verdict(each, _faults_in(dex, team, each)) for each in others],
    )


@lru_cache(maxsize=1024)  # The list judges a hundred teams in every format, and few ever change.
def _faults_in(dex: Gen3Dex, team: tuple[Draft, ...], rules: TeamRules) -> tuple[Fault, ...]:
    return tuple(format_faults(dex, team, rules))
