"""What each format that takes built teams has against a team."""

from collections.abc import Sequence
from typing import NamedTuple

from battles.lobby.models import Format
from pokedex.snapshots import current_dex
from pokedex.worlds.gen3 import Gen3World
from pokedex.worlds.gen3.records import Gen3Dex
from pokedex.worlds.gen3.teams.clauses import TeamRules
from pokedex.worlds.gen3.teams.drafts import Draft, Fault
from pokedex.worlds.gen3.teams.legality import format_faults, team_faults


class Verdict(NamedTuple):
    rules: TeamRules
    faults: list[Fault]


class Judgement(NamedTuple):
    faults: list[Fault]
    """Those that keep the team out of every format."""
    verdicts: list[Verdict]
    """What each format has against it besides."""


def builder_formats() -> list[TeamRules]:
    return [one.rules.for_teams for one in Format.objects.filter(team_source="built", offered=True)]


def builder_dex() -> Gen3Dex:
    return current_dex(Gen3World.key)


def judge(dex: Gen3Dex, drafts: Sequence[Draft], formats: Sequence[TeamRules]) -> Judgement:
    verdicts = [Verdict(rules, format_faults(dex, drafts, rules)) for rules in formats]
    return Judgement(team_faults(dex, drafts), verdicts)
