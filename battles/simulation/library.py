"""What `pokebattle.engine` offers to people who write bots: see docs/bots.md."""

from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import msgspec

from battles.ai import players as computers
from battles.ai.briefing import Briefing
from battles.engine.contract import Entrant, IllegalChoiceError, Setup, SetupError
from battles.engine.events import Event, visible_to
from battles.engine.gen3.choices import PLACES
from battles.engine.gen3.estimates.calculator.odds import damage_of
from battles.engine.gen3.state import BattleState
from battles.engine.luck import Luck
from battles.engine.rulesets import RULESETS
from battles.engine.scouting import TeamOrigin
from battles.engine.views import View
from battles.simulation.formats import BundledFormat, bundled_format
from battles.simulation.games import PLAYERS, Game, play_games
from battles.simulation.games import Player as Seated
from pokedex.dex import AnyDex, slug_of
from pokedex.worlds import WORLDS
from pokedex.worlds.gen3.generation import random_teams
from pokedex.worlds.gen3.teams.drafts import battle_set
from pokedex.worlds.gen3.teams.entries import PasteError
from pokedex.worlds.gen3.teams.paste import read_paste

Team = list[dict[str, Any]]


@dataclass(frozen=True)
class Situation:
    """All that one side may know at a decision."""

    dex: AnyDex
    view: View
    log: Sequence[Event]
    luck: Luck
    _origin: TeamOrigin

    def guess(self) -> Any:
        """A plausible state behind the view, and another at each call."""
        if self.dex.world != "gen3":
            return RULESETS[self.dex.world].guess(self.dex, self.view, self.luck)
        # Weighing the foe's sets is done once, and drawing from them is quick.
        if "beliefs" not in self.__dict__:
            from battles.ai.gen3.beliefs import Beliefs

            briefing = Briefing(self._origin, self.log)
            self.__dict__["beliefs"] = Beliefs(self.dex, self.view, briefing, self.luck)
        return self.__dict__["beliefs"].guess()

    def computer_choice(self, level: str) -> str:
        """What the computer player of that level would choose here."""
        ruleset, briefing = RULESETS[self.dex.world], Briefing(self._origin, self.log)
        return computers.choose(ruleset, self.dex, _level(level), self.view, briefing, self.luck)


Player = str | Callable[[Situation], str]


class Tally(NamedTuple):
    wins: tuple[int, int]
    ties: int
    turns: int


def situation_of(
    dex: AnyDex, state: Any, side: int, log: Sequence[Event], luck: Luck, origin: TeamOrigin
) -> Situation:
    view = RULESETS[dex.world].view(state, _side(side), for_search=True)
    return Situation(dex, view, visible_to(side, log), luck, origin)


def team_from(dex: AnyDex, paste: str, played: BundledFormat) -> Team:
    try:
        team, *others = read_paste(_gen3(dex), paste)
    except PasteError as error:
        raise SetupError(str(error)) from None
    if others:
        raise SetupError(f"This text holds {len(others) + 1} teams. Give one.")
    if faults := team.faults(dex, played.team_rules):
        raise SetupError("\n".join(map(str, faults)))
    return [msgspec.to_builtins(battle_set(dex, each, Random(0))) for each in team.drafts]


def format_for(
    dex: AnyDex, fixtures: Path, slug: str, teams: Sequence[Team] | None
) -> BundledFormat:
    """Only a format that was asked for judges the teams."""
    if teams is not None and not (teams and all(isinstance(each, list | tuple) for each in teams)):
        raise SetupError("Give a list of teams, each from read_team or random_team.")
    played = bundled_format(fixtures, slug or ("gen3ou" if teams else "random"), dex.world)
    if teams is None and played.team_source != "random":
        raise SetupError(f"{played.name} needs teams: see read_team.")
    for team in teams or () if slug else ():
        if faults := list(WORLDS[dex.world].team_faults(dex, team, played.clauses, played.bans)):
            raise SetupError(f"A team can’t play {played.name}. {' '.join(faults)}")
    return played


def drawn_team(dex: AnyDex, played: BundledFormat, fixtures: Path, random: Random) -> Team:
    if played.team_source != "random":
        raise SetupError(f"{played.name} has no random teams.")
    sets = random_teams.read_random_sets(fixtures, played.doubles)
    team = random_teams.random_team(_gen3(dex), sets, random, 6, played.bans)
    return list(map(msgspec.to_builtins, team))


def damage_range(state: Any, side: int, move: str, *, position: int = 0) -> tuple[int, int] | None:
    """The least and the most HP that a side's active Pokémon takes off the other with a move.

    Critical hits are left out. None for a move that does no damage, or none that can be told.
    In doubles, the user is at `position`, and the move may name its target as a choice does.
    """
    if not isinstance(state, BattleState):
        raise SetupError("Only Gen 3 has damage ranges.")
    if position not in range(len(state.actives) // 2):
        raise SetupError(f"There is no position {position!r} in this battle.")
    user, (name, _, aim) = state.actives[_side(side) + 2 * position], move.rpartition(" ")
    is_aimed = state.doubles and aim in PLACES
    slug = slug_of((name if is_aimed else move).removeprefix("move "))
    if (known := state.catalogue.moves.get(slug)) is None:
        raise SetupError(f"There is no move {move!r}.")
    target = state.actives[PLACES[aim]] if is_aimed else state.foe_of(user)
    if target is user:
        raise SetupError(f"{aim} is the user itself.")
    damage = damage_of(state, user, target, known)
    return (damage.low, damage.high) if damage.chances else None


class Series(NamedTuple):
    """Each pair of games has the same teams and luck, with the sides swapped."""

    dex: AnyDex
    fixtures: Path
    played: BundledFormat
    players: tuple[Player, Player]
    teams: tuple[Team, Team] | None
    seed: int

    def game(self, number: int) -> Tally:
        pair, swapped = divmod(number, 2)
        random, seated = Random(f"{self.seed}/{pair}"), list(map(_seated, self.players))
        if self.teams:
            one, two = self.teams[::-1] if swapped else self.teams
        else:
            one, two = (drawn_team(self.dex, self.played, self.fixtures, random) for _ in range(2))
        ruleset = RULESETS[self.dex.world]
        rules = frozenset(self.played.clauses).intersection(ruleset.optional_rules)
        setup, origin = (
            Setup((Entrant(one), Entrant(two)), rules=rules, doubles=self.played.doubles),
            self.played.origin(self.fixtures),
        )
        sides = seated[::-1] if swapped else seated
        result = play_games(ruleset, self.dex, setup, origin, sides, 1, random.getrandbits(64))
        return Tally(
            (result["wins"][swapped], result["wins"][1 - swapped]), result["ties"], result["turns"]
        )

    def play(self, games: int, processes: int | None) -> Tally:
        if games < 0 or len(self.players) != 2 or len(self.teams or ()) not in (0, 2):
            raise SetupError("A series has two players, two teams or none, and 0 games or more.")
        if processes == 1:
            tallies = list(map(self.game, range(games)))
        else:
            # Each process gets the Dex once, so that what it derives from it is kept.
            with ProcessPoolExecutor(processes, initializer=_adopt, initargs=(self,)) as pool:
                tallies = list(pool.map(_play_adopted, range(games), chunksize=games // 64 + 1))
        first, second = (sum(each.wins[side] for each in tallies) for side in (0, 1))
        return Tally((first, second), games - first - second, sum(each.turns for each in tallies))


_adopted: list[Series] = []


def _adopt(series: Series) -> None:
    _adopted[:] = [series]


def _play_adopted(number: int) -> Tally:
    return _adopted[0].game(number)


def _seated(player: Player) -> Seated:
    if isinstance(player, str):
        return PLAYERS[_level(player)]

    def choose(game: Game, side: int, legal: list[str], luck: Luck) -> str:
        while True:
            situation = situation_of(game.dex, game.state, side, game.log, luck, game.origin)
            if (choice := player(situation)) in legal:
                return choice
            if choice not in situation.view.choices:
                offered = ", ".join(situation.view.choices)
                raise IllegalChoiceError(f"a player chose {choice!r} but has {offered}")
            game.ruleset.reveal_obstacle(game.state, side, choice)

    return choose


def _side(side: int) -> int:
    if side not in (0, 1):
        raise SetupError(f"There is no side {side!r}. They are 0 and 1.")
    return side


def _level(level: str) -> str:
    if level not in computers.LEVELS:
        raise SetupError(f"There is no level {level!r}. Use {', '.join(computers.LEVELS)}.")
    return level


def _gen3(dex: AnyDex) -> AnyDex:
    if dex.world != "gen3":
        raise SetupError("Only Gen 3 has pastes and random teams.")
    return dex
