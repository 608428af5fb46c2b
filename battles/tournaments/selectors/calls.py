"""Where one player stands: their place in an event, and the call that finds them on any page."""

from dataclasses import dataclass
from functools import cached_property

from django.db.models import Q, QuerySet

from battles.lobby.listings import CALLERS, Call
from battles.models.clock import minutes
from battles.tournaments.models import Game, Match, Player, Tournament
from battles.tournaments.selectors.outcomes import ruling_on
from battles.tournaments.services import matches
from battles.tournaments.services.locking import changing
from common.database.prepared import Prepared
from trainers.models import Account


@dataclass(frozen=True)
class PlayerMatch:
    """A match from the side of one of its players."""

    tournament: Tournament
    match: Match
    side: int

    @property
    def opponent(self) -> Player | None:
        return self.match.players[1 - self.side]

    @property
    def ready(self) -> bool:
        return self.match.ready[self.side]

    @property
    def opponent_ready(self) -> bool:
        return self.match.ready[1 - self.side]

    @property
    def warned(self) -> bool:
        return self.match.warned[self.side]

    @property
    def dropped(self) -> bool:
        return self.match.opponents[self.side].dropped

    @property
    def won(self) -> bool:
        return self.match.winning_side == self.side

    @property
    def knocked_out(self) -> bool:
        return self.tournament.system.eliminates and self.match.done and not self.won

    @property
    def verdict(self) -> str:
        """How the finished match went."""
        opponent, ending = self.opponent, self.match.ending
        if opponent is None:
            return "You have a bye."
        if self.match.corrected:
            return ruling_on(self.match, reader=self.match.players[self.side])
        if ending == Match.Ending.DRAWN:
            return f"You drew with {opponent}."
        if not self.won:
            missed = ending == Match.Ending.NO_SHOW
            return (
                "You were not ready in time, and forfeit." if missed else f"You lost to {opponent}."
            )
        if ending == Match.Ending.NO_SHOW:
            return f"{opponent} did not come, so you win."
        if ending == Match.Ending.DROPPED:
            return f"{opponent} is out of the event, so you win."
        return f"You beat {opponent}!"

    @property
    def seconds_left(self) -> int | None:
        deadline = self.match.deadline
        return None if deadline is None else max(0, round(deadline - self.tournament.now()))

    @property
    def time_left(self) -> str:
        return minutes(self.seconds_left or 0)

    @cached_property
    def score(self) -> str:
        """Games won and lost, the player's own first. Empty before any has counted."""
        counted = list(self.match.games.filter(state=Game.State.COUNTED))
        if not counted:
            return ""
        wins = matches.series(self.tournament, self.match, counted).wins
        return f"{wins[self.side]}–{wins[1 - self.side]}"

    @property
    def battle_id(self) -> str | None:
        running = self.match.games.filter(state=Game.State.RUNNING)
        return running.values_list("battle_id", flat=True).first()


def latest_fixture(tournament: Tournament, player: Player) -> PlayerMatch | None:
    match = matches.matches_of(tournament).filter(matches.involving(player)).last()
    return PlayerMatch(tournament, match, match.players.index(player)) if match else None


def _calling() -> QuerySet[Match]:
    waiting = Q(
        state=Match.State.WAITING,
        tournament__state=Tournament.State.RUNNING,
        tournament__paused_at=None,
    )
    return Match.objects.filter(
        waiting | Q(ending=Match.Ending.NO_SHOW), tournament__venue=Tournament.Venue.ONLINE
    )


def _ids_calling(account_id: int) -> QuerySet[Match, tuple[int]]:
    ids = _calling().order_by().values_list("pk")
    as_first = ids.filter(first__trainer__account=account_id)
    return as_first.union(ids.filter(second__trainer__account=account_id), all=True)


# Every page asks, and the answer is nearly always none.
_prepared_ids = Prepared(_ids_calling, int)


def calls_to(account: Account) -> list[Call]:
    """The matches that wait for this account's player, and those that gave up waiting."""
    if not (ids := [pk for (pk,) in _prepared_ids(account.pk)]):
        return []
    found = _calling().filter(pk__in=ids).select_related("tournament", "first__trainer", "second")
    calls, missed = [], {}
    for match in found.defer("first__team", "second__team"):
        first = match.opponents[0].trainer
        side = 0 if first and first.account_id == account.pk else 1
        fixture = PlayerMatch(match.tournament, match, side)
        if match.done:
            if fixture.warned and not fixture.won:
                missed[match.tournament_id] = Call("tournaments/missed.html", fixture)
        elif not fixture.ready or (fixture.warned and fixture.opponent_ready):
            calls.append(Call("tournaments/call.html", fixture))
    return [*missed.values(), *calls]


def dismiss_forfeits(player: Player) -> None:
    """The player has read that they missed a match, and need not be told again."""
    with changing(player.tournament_id, wake=False) as tournament:
        own = matches.matches_of(tournament).filter(matches.involving(player))
        for match in own.filter(ending=Match.Ending.NO_SHOW):
            match.warned[match.players.index(player)] = False
            matches.save(match)


CALLERS.append(calls_to)
