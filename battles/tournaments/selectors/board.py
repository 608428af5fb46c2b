"""An event as anyone may see it, read in a fixed number of queries."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from battles.tournaments.kinds.kind import History
from battles.tournaments.models import Game, LogLine, Match, Player, Tournament
from battles.tournaments.services import desk, matches
from battles.tournaments.services.history import history_of

MOST_LOG_LINES = 200


def figure(points: float) -> str:
    """3, 2½, ¾: every score is a whole number of quarters."""
    whole, quarters = divmod(round(4 * points), 4)
    return f"{whole or ''}{' ¼½¾'[quarters]}" if quarters else str(whole)


class Side(NamedTuple):
    player: Player | None
    score: str = ""
    won: bool = False
    lost: bool = False


@dataclass(frozen=True)
class Table:
    sides: list[Side]
    match: Match | None = None
    """None for a place in the bracket whose round is still to come."""
    note: str = ""
    live: str | None = None
    """The id of the battle being fought."""
    replays: tuple[str, ...] = ()
    correctable: bool = False

    @property
    def winner(self) -> Player | None:
        """Nobody wins a bye that scores nothing."""
        return next((side.player for side in self.sides if side.won), None)

    @property
    def awaited(self) -> Player | None:
        """Who has yet to press Ready, once their opponent has."""
        match = self.match
        if match and match.state == Match.State.WAITING and match.ready.count(False) == 1:
            return match.players[match.ready.index(False)]
        return None


class Round(NamedTuple):
    number: int
    name: str
    tables: list[Table]


class Row(NamedTuple):
    place: int
    player: Player
    points: float
    record: list[int]
    """Wins, draws and losses, without byes."""
    byes: int
    workings: list[list[float]]
    mark: str
    """`Banned`, `Out` or nothing."""

    @property
    def score(self) -> str:
        return figure(self.points)

    @property
    def tie_breaks(self) -> list[tuple[str, str]]:
        """Each one's total and, where there is more than one term, the sum that makes it."""
        return [
            (figure(sum(terms)), " + ".join(map(figure, terms)) if terms[1:] else "")
            for terms in self.workings
        ]


class Cell(NamedTuple):
    opponent: Player
    text: str = ""
    tone: str = ""
    battle: str | None = None


class Board:
    def __init__(self, tournament: Tournament) -> None:
        self.tournament = tournament

    @cached_property
    def players(self) -> list[Player]:
        return list(self._rows[1].values())

    @cached_property
    def log(self) -> list[LogLine]:
        return list(self.tournament.log.all()[:MOST_LOG_LINES])

    @cached_property
    def rounds(self) -> list[Round]:
        """Those that have been paired."""
        games, tables = defaultdict(list), defaultdict(list)
        for game in Game.objects.filter(match__tournament=self.tournament):
            games[game.match_id].append(game)
        for match in self._rows[0]:
            tables[match.round].append(self._table(match, games[match.pk]))
        return [Round(n, self.tournament.round_name(n), tables[n]) for n in tables]

    @cached_property
    def standings(self) -> list[Row]:
        """From first to last. Empty before the start."""
        if not self._rows[0]:
            return []
        met, byes, rows = self._history.pairings(), self._history.byes(), []
        players = self.tournament.players
        banned = set(players.filter(trainer__account__is_active=False).values_list("pk", flat=True))
        ranking = self.tournament.system.standings(self._history)
        for place, (seed, points, workings) in enumerate(ranking, 1):
            scores = [pairing.score for pairing in met[seed]]
            record = [scores.count(score) for score in (1, 0.5, 0)]
            player = self.players[seed - 1]
            mark = "Banned" if player.pk in banned else "Out" if player.dropped else ""
            rows.append(Row(place, player, points, record, byes[seed], workings, mark))
        return rows

    @property
    def podium(self) -> list[Row]:
        finished = self.tournament.state == Tournament.State.FINISHED
        return self.standings[:3] if finished and not self.why_no_champion else []

    @cached_property
    def why_no_champion(self) -> str:
        """Empty unless the event has finished without one."""
        if self.tournament.state != Tournament.State.FINISHED:
            return ""
        if self.tournament.system.eliminates:
            final = self._rows[0][-1]
            return "" if final.winner else "Nobody came to the final, so there is no champion."
        if any(wins or draws for wins, draws, _ in (row.record for row in self.standings)):
            return ""
        return "Nobody won or drew a match, so there is no champion."

    @property
    def has_byes(self) -> bool:
        return any(row.byes for row in self.standings)

    @property
    def bracket(self) -> list[Round]:
        """Every round of a knockout, with the winners so far moved up into those to come."""
        rounds = list(self.rounds)
        while rounds and len(feeders := rounds[-1].tables) > 1:
            through = [Side(table.match.winner if table.match else None) for table in feeders]
            tables = [Table(through[place : place + 2]) for place in range(0, len(through), 2)]
            number = len(rounds) + 1
            rounds.append(Round(number, self.tournament.round_name(number), tables))
        return rounds

    @property
    def cross_table(self) -> list[tuple[Row, list[Cell]]]:
        """Each player's score against each other, both in the order of the standings."""
        cells = {}
        for table in (table for one in self.rounds for table in one.tables):
            for own, other in (table.sides, table.sides[::-1]):
                if own.player and other.player:
                    cells[own.player, other.player] = _cell(table, own, other.player)
        order = [row.player for row in self.standings]
        return [
            (row, [cells.get((row.player, other)) or Cell(other) for other in order])
            for row in self.standings
        ]

    @cached_property
    def _rows(self) -> tuple[list[Match], dict[int, Player]]:
        # Matches first: whoever they name is then sure to be among the players.
        paired = list(self.tournament.matches.all())
        players = {player.pk: player for player in self.tournament.players.defer("team")}
        for match in paired:
            match.first = players.get(match.first_id or 0)
            match.second = players.get(match.second_id or 0)
        return paired, players

    @cached_property
    def _history(self) -> History:
        return history_of(self.players, self._rows[0])

    def _table(self, match: Match, games: list[Game]) -> Table:
        counted = [game for game in games if game.state == Game.State.COUNTED]
        scores = ["", ""]
        if counted:
            series = matches.series(self.tournament, match, counted)
            # A score would contradict a ruling that goes against it.
            if not match.corrected or series.leader == match.winning_side:
                scores = [str(wins) for wins in series.wins]
        decided = match.done and match.ending != Match.Ending.DRAWN
        if match.ending == Match.Ending.BYE and not self.tournament.system.bye_points:
            decided = False
        sides = [
            Side(
                player,
                scores[side],
                won := decided and match.winning_side == side,
                decided and not won,
            )
            for side, player in enumerate(match.players)
        ]
        over = [game for game in games if game.state != Game.State.RUNNING]
        return Table(
            sides,
            match,
            note=self._note(match),
            live=next((g.battle_id for g in games if g.state == Game.State.RUNNING), None),
            replays=tuple(game.battle_id for game in over if game.battle_id),
            correctable=self._correctable(match),
        )

    @cached_property
    def _by_place(self) -> dict[tuple[int, int], Match]:
        return {(match.round, match.table): match for match in self._rows[0]}

    def _correctable(self, match: Match) -> bool:
        tournament = self.tournament
        fed = self._by_place.get((match.round + 1, (match.table + 1) // 2))
        return (
            match.done
            and None not in match.players
            and tournament.state != Tournament.State.CANCELLED
            and not (tournament.system.eliminates and desk.fixes_its_feeders(tournament, fed))
        )

    def _note(self, match: Match) -> str:
        if match.corrected:
            return "Host’s ruling" if match.winner else "Host’s ruling: a draw"
        if match.done:
            return "" if match.ending == Match.Ending.PLAYED else match.get_ending_display()
        if self.tournament.over:
            return "Not played"
        return "Getting ready" if match.state == Match.State.WAITING else ""


def _cell(table: Table, own: Side, opponent: Player) -> Cell:
    if table.live:
        return Cell(opponent, "●", "live", table.live)
    if not (table.match and table.match.done):
        return Cell(opponent)
    text, tone = ("1", "won") if own.won else ("0", "lost") if own.lost else ("½", "drawn")
    return Cell(opponent, text, tone, table.replays[-1] if table.replays else None)
