"""From an event's rows to the plain results that pairing and standings work on."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from battles.tournaments.kinds.kind import History, Result
from battles.tournaments.models import Match, Player


def history_of(players: Sequence[Player], matches: Iterable[Match]) -> History:
    seeds = {player.pk: player.seed for player in players}

    def result_of(match: Match) -> Result:
        pair = seeds.get(match.first_id or 0), seeds.get(match.second_id or 0)
        winner = None if match.winning_side is None else pair[match.winning_side]
        return Result(pair, winner, drawn=match.ending == Match.Ending.DRAWN)

    return History(
        players=len(players),
        rounds=[
            [result_of(match) for match in tables if match.done]
            for _, tables in groupby(matches, lambda match: match.round)
        ],
        dropped=frozenset(player.seed for player in players if player.dropped),
    )
