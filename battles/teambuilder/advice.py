"""What a team's page says about the team as a whole."""

from collections.abc import Sequence
from typing import NamedTuple

from battles.teambuilder.cards import SetOffer, offer_of
from pokedex.worlds.gen3.records import Gen3Dex, Gen3Species
from pokedex.worlds.gen3.teams import needs
from pokedex.worlds.gen3.teams.clauses import TeamRules
from pokedex.worlds.gen3.teams.drafts import Draft
from pokedex.worlds.gen3.teams.weaknesses import Matchup, matchups, uncovered

_SHARES = {0.25: "¼", 0.5: "½", 1: ""}


class Gap(NamedTuple):
    need: needs.Need
    fillers: list[SetOffer]
    learners: list[tuple[int, str, str]]
    """Each as its slot, its name and the move."""


class Advice(NamedTuple):
    gaps: list[Gap]
    chart: list[tuple[Matchup, list[tuple[float, str]]]]
    """With each member's multiplier, as a number and as it is written."""
    uncovered: list[Gen3Species]


def advise(dex: Gen3Dex, team: Sequence[Draft], rules: TeamRules) -> Advice:
    chart = [
        (each, [(share, _SHARES.get(share, f"{share:g}")) for share in each.taken])
        for each in matchups(dex, team)
    ]
    # Spikes, spinners and phazers are what a single battle needs.
    lacking = () if rules.doubles else needs.lacking(dex, team)
    gaps = [_gap(dex, team, rules, need) for need in lacking]
    return Advice(gaps, chart, uncovered(dex, team, rules))


def _gap(dex: Gen3Dex, team: Sequence[Draft], rules: TeamRules, need: needs.Need) -> Gap:
    return Gap(
        need,
        [offer_of(dex, usual) for usual in needs.fillers(dex, team, rules, need)],
        [
            (slot, dex.species[team[slot].species].name, move.name)
            for slot, move in needs.learners(dex, team, rules, need).items()
        ],
    )
