"""What the host can do to a running event. Each act is logged under the name given as `by`."""

from typing import NamedTuple

from django.db.models import F

from battles.models.clock import minutes
from battles.runtime import gametime
from battles.tournaments.models import Game, Match, Tournament
from battles.tournaments.services import games, matches
from battles.tournaments.services.locking import changing, log, refuse_if_over
from common.errors import RefusedError

MOST_ADDED_SECONDS = 3600


class WaitingTable(NamedTuple):
    match: Match
    reasons: list[str]


def hold_ups(tournament: Tournament) -> list[WaitingTable]:
    """Who each unfinished table is waiting for."""
    live = games.live_games(tournament.pk).select_related("battle").defer("battle__state")
    battles = {game.match_id: game.battle for game in live}
    busy, now, game_time = matches.busy_trainers(tournament), tournament.now(), gametime.now()
    tables = []
    for match in matches.unfinished(tournament):
        players, reasons = match.opponents, []
        if match.state == Match.State.WAITING:
            for side in matches.missing_sides(match, busy):
                why = "is in another battle" if players[side].trainer_id in busy else "is not ready"
                if match.deadline is not None:
                    then = "forfeits" if match.warned[side] else "is warned"
                    why += f", and {then} in {minutes(match.deadline - now)}"
                reasons.append(f"{players[side]} {why}")
        elif battle := battles.get(match.pk):
            left = battle.clock and battle.clock.remaining(battle.awaited, game_time)
            for side in battle.awaited:
                clock = (
                    f", {minutes(left[side])} left" if left and not players[side].computer else ""
                )
                reasons.append(f"{players[side]} is choosing on turn {battle.turn}{clock}")
        tables.append(WaitingTable(match, reasons))
    return tables


def pause(tournament: Tournament, *, by: str) -> None:
    """Stops every clock and deadline, and starts no game or round."""
    with changing(tournament.pk) as tournament:
        if not tournament.under_way:
            raise RefusedError("The event is not running.")
        tournament.paused_at = gametime.now()
        _announce(tournament, f"{by} paused the event.")
    games.align_battles(tournament.pk)


def resume(tournament: Tournament, *, by: str) -> None:
    with changing(tournament.pk) as tournament:
        if tournament.paused_at is None:
            raise RefusedError("The event is not paused.")
        tournament.paused_seconds += gametime.now() - tournament.paused_at
        tournament.paused_at = None
        _announce(tournament, f"{by} resumed the event.")
    games.align_battles(tournament.pk)


def add_time(tournament: Tournament, seconds: int, *, match_id: int | None = None, by: str) -> None:
    """To both clocks or the Ready deadline, at one table or at all."""
    if not 0 < seconds <= MOST_ADDED_SECONDS:
        raise RefusedError(f"Add from 1 to {MOST_ADDED_SECONDS} seconds.")
    with changing(tournament.pk) as tournament:
        refuse_if_over(tournament)
        tables = matches.unfinished(tournament)
        tables = tables if match_id is None else tables.filter(pk=match_id)
        if not tables:
            raise RefusedError("There is no unfinished match to add time to.")
        tables.update(deadline=F("deadline") + seconds)
        where = "every table" if match_id is None else f"table {tables[0].table} ({tables[0]})"
        _announce(tournament, f"{by} added {minutes(seconds)} at {where}.")
        live = games.live_games(tournament.pk).filter(match__in=tables)
        battle_ids = list(live.values_list("battle_id", flat=True))
    for battle_id in filter(None, battle_ids):
        games.add_to_clock(battle_id, seconds)


def correct(tournament: Tournament, match_id: int, winning_side: int | None, *, by: str) -> None:
    """Sets the result of a match, finished or not. None is a draw.

    Pairings already made stand, except that a knockout's new winner takes the old one's place.
    """
    with changing(tournament.pk) as tournament:
        match = matches.matches_of(tournament).filter(pk=match_id).first()
        if match is None or None in match.players:
            raise RefusedError("Only a match between two players has a result to correct.")
        refuse_if_final(tournament, match)
        if winning_side not in ((0, 1) if tournament.system.eliminates else (0, 1, None)):
            raise RefusedError("Say which of the two players won.")
        ending = Match.Ending.DRAWN if winning_side is None else Match.Ending.PLAYED
        if match.winning_side == winning_side and (match.winner or match.ending == ending):
            raise RefusedError("That is already the result.")
        match.corrected = True
        matches.settle(match, winning_side, ending)
        if fed := _table_fed_by(tournament, match):
            _reseat_winner(tournament, match, fed)
        result = f"a win for {match.winner}" if match.winner else "a draw"
        log(tournament, f"{by} ruled {match} ({tournament.round_name(match.round)}) {result}.")
    games.align_battles(tournament.pk)


def refuse_if_final(tournament: Tournament, match: Match) -> None:
    if tournament.state == Tournament.State.CANCELLED:
        raise RefusedError("This tournament was cancelled.")
    if fixes_its_feeders(tournament, _table_fed_by(tournament, match)):
        raise RefusedError("The match that it led to has been decided, so this result must stand.")


def fixes_its_feeders(tournament: Tournament, fed: Match | None) -> bool:
    """Whether a knockout table is so far on that the results which seated it must stand."""
    played_out = (Match.Ending.PLAYED, Match.Ending.SEED)
    return fed is not None and (fed.round < tournament.round or fed.ending in played_out)


def final_at_once(tournament: Tournament, match: Match) -> bool:
    """Whether a ruling could seat two computers, whose game would make it final within seconds."""
    if not tournament.system.eliminates or tournament.paused or match.round == tournament.rounds:
        return False
    beside = match.table + (1 if match.table % 2 else -1)
    other = matches.matches_of(tournament).get(round=match.round, table=beside)
    rivals = [other.winner] if other.done else other.players
    return any(player.computer for player in match.opponents) and any(
        rival is None or rival.computer or rival.dropped for rival in rivals
    )


def cancel(tournament: Tournament, *, by: str) -> None:
    """Ends the event, and its battles without a result."""
    with changing(tournament.pk) as tournament:
        refuse_if_over(tournament)
        tournament.state, tournament.paused_at = Tournament.State.CANCELLED, None
        running = Game.objects.filter(match__tournament=tournament, state=Game.State.RUNNING)
        running.update(state=Game.State.VOID)
        _announce(tournament, f"{by} cancelled the event.")
    games.align_battles(tournament.pk)


def _table_fed_by(tournament: Tournament, match: Match) -> Match | None:
    """Where a knockout match's winner went, once the next round is paired."""
    if not tournament.system.eliminates or match.round >= tournament.round:
        return None
    return matches.matches_of(tournament).get(round=match.round + 1, table=(match.table + 1) // 2)


def _reseat_winner(tournament: Tournament, match: Match, fed: Match) -> None:
    """The table that a corrected knockout match feeds starts afresh."""
    matches.tell_players(fed)
    fed.games.update(state=Game.State.VOID)
    if match.table % 2:
        fed.first = match.winner
    else:
        fed.second = match.winner
    matches.call(tournament, fed)
    tournament.state = Tournament.State.RUNNING


def _announce(tournament: Tournament, text: str) -> None:
    log(tournament, text)
    for match in matches.unfinished(tournament):
        matches.tell_players(match)
