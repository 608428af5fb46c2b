"""How a deck would fare against a team, from the damage that each would really deal.

Both trade their best attacks at average luck, each fighting on until it falls. That takes a
millisecond or two, where trial battles would be too slow for every page and result card.
"""

from math import inf
from random import Random
from statistics import fmean
from typing import Literal, NamedTuple, Self

from battles.adventure.region.region_map import RegionMap
from battles.adventure.region.rivals import with_counter
from battles.adventure.worlds import ADVENTURE_RULES
from battles.adventure.worlds.base import Team
from battles.ai.matchups import MatchupTable, rate_of
from battles.engine.contract import Entrant, Setup, SetupError
from battles.engine.luck import SeededLuck
from battles.engine.rulesets import RULESETS
from pokedex.dex import AnyDex
from pokedex.dex.records import Opponent, Species

Verdict = Literal["good", "even", "bad"]

READY = 0.3
"""The margin from which the `normal` computer player wins about nine battles in ten."""
CLOSE = -0.05
_LONGEST = 30.0
"""In turns: a Pokémon that needs more is as good as harmless."""


class Duel(NamedTuple):
    """How many turns each of two Pokémon needs to knock the other out."""

    to_win: float
    to_lose: float
    lead: float
    """1 if the trainer's strikes first, 0 if the foe does, and ½ where that is open."""

    @property
    def reach(self) -> float:
        """How many such foes the trainer's Pokémon could beat in a row, up to three."""
        return 0 if self.to_win == inf else min(3, (self.to_lose - 1 + self.lead) / self.to_win)

    @property
    def edge(self) -> float:
        """The share of its HP that the winner keeps: below 0 if that is the foe."""
        if self.to_win < self.to_lose + self.lead - 0.5:
            return 1 - (self.to_win - self.lead) / self.to_lose
        return min(1, self.reach) - 1


class Matchup(NamedTuple):
    """One foe, and the Pokémon of the deck that does best against it."""

    species: Species
    level: int
    answer: str
    duel: Duel

    @property
    def verdict(self) -> Verdict:
        return "good" if self.duel.edge >= 0.4 else "even" if self.duel.edge > -0.15 else "bad"

    @property
    def in_words(self) -> str:
        foe, (to_win, to_lose, _) = self.species.name, self.duel
        if to_win >= _LONGEST:
            return f"Nothing that you have does real harm to {foe}."
        fall = "is hardly hurt" if to_lose >= _LONGEST else f"lasts {round(to_lose)}"
        turns = "1 turn" if round(to_win) == 1 else f"about {round(to_win)} turns"
        return f"{self.answer} needs {turns} to beat {foe}, and {fall}."


class Outlook(NamedTuple):
    margin: float
    """From -1 to 1: the share of its HP that the winning team keeps, below 0 if it is the foe."""
    matchups: list[Matchup]

    @property
    def verdict(self) -> Verdict:
        return "good" if self.margin >= READY else "even" if self.margin >= CLOSE else "bad"

    @property
    def readiness(self) -> int:
        """In percent, for a bar."""
        return min(100, round(100 * (self.margin + 1) / (READY + 1)))

    @property
    def in_words(self) -> str:
        if self.verdict == "good":
            return "Your team is ready."
        opening = "It could go either way" if self.verdict == "even" else "Not ready yet"
        worst = min(self.matchups, key=lambda each: each.duel.edge, default=None)
        if worst is None or worst.verdict == "good":
            return f"{opening}: they would wear you down."
        return f"{opening}: {worst.species.name} is the danger."


class Opposition(NamedTuple):
    """A team to measure decks against."""

    dex: AnyDex
    team: Team
    skill: str
    """The computer player's level."""
    wild: bool = False

    @classmethod
    def of(cls, region: RegionMap, opponent: Opponent) -> Self:
        """Always the same roll of its team, so that advice holds still from page to page."""
        dex, met = region.dex, with_counter(region.dex, opponent, region.trainer)
        team = ADVENTURE_RULES[dex.world].team_of(dex, met, Random(0))
        return cls(dex, team, opponent.skill)

    def outlook(self, deck: Team) -> Outlook:
        ruleset, dex = RULESETS[self.dex.world], self.dex
        try:
            setup = Setup((Entrant(deck), Entrant(self.team)), wild=self.wild)
            state, _ = ruleset.start(dex, setup, SeededLuck("outlook"))
        except SetupError:
            return Outlook(-1, [])
        table = MatchupTable(ruleset, state)
        duels = [
            [self._duel(table, slot, foe) for slot in range(len(deck))]
            for foe in range(len(self.team))
        ]
        matchups = []
        for foe, row in zip(self.team, duels, strict=True):
            best = max(range(len(deck)), key=[duel.edge for duel in row].__getitem__)
            name = deck[best].get("nickname") or dex.species[deck[best]["species"]].name
            species = dex.species[foe["species"]]
            matchups.append(Matchup(species, foe.get("level", 1), name, row[best]))
        leads_decide = ruleset.estimator.one_knockout_ends
        return Outlook(duels[0][0].edge if leads_decide else _relay(duels), matchups)

    def _duel(self, table: MatchupTable, slot: int, foe: int) -> Duel:
        mine, theirs = table.arsenal(0, slot, foe), table.arsenal(1, foe, slot)
        their_rate = theirs.rate
        if self.skill in ("random", "wild") and theirs.forecasts:
            their_rate = fmean(map(rate_of, theirs.forecasts))
        lead = 0.5
        if mine.speed is not None and theirs.speed is not None and mine.speed != theirs.speed:
            lead = mine.speed > theirs.speed
        own_hp, foe_hp = table.squads[0].team[slot].max_hp, table.squads[1].team[foe].max_hp
        return Duel(_turns(foe_hp, mine.rate), _turns(own_hp, their_rate), lead)


def _turns(hp: int, rate: float) -> float:
    """On average half of the last blow is wasted."""
    return max(1, hp / rate + 0.5) if rate else inf


def _relay(duels: list[list[Duel]]) -> float:
    """The margin, given each foe's duels with each of the deck. The best reserve comes in."""
    own, slot = [1.0] * len(duels[0]), 0
    for beaten, row in enumerate(duels):
        foe = 1.0
        while (edge := _worn(row[slot], own[slot], foe).edge) <= 0:
            own[slot], foe = 0, foe * -edge
            standing = [index for index, hp in enumerate(own) if hp]
            if not standing:
                return -(len(duels) - beaten - 1 + foe) / len(duels)
            slot = max((_worn(row[i], own[i], foe).edge, i) for i in standing)[1]
        own[slot] *= edge
    # HP counts for as much as its owner could do with it, so a weak reserve adds little.
    worth = [fmean(row[slot].reach for row in duels) for slot in range(len(own))]
    return fmean(own, worth) if any(worth) else 0


def _worn(duel: Duel, own: float, foe: float) -> Duel:
    """The same duel, with each at this share of its HP."""
    to_win, to_lose = (
        max(1, (turns - 0.5) * share + 0.5) if turns < inf else inf
        for turns, share in ((duel.to_win, foe), (duel.to_lose, own))
    )
    return Duel(to_win, to_lose, duel.lead)
