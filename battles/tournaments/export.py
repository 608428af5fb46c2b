"""An event's results for a spreadsheet."""

import csv
import io
from collections.abc import Iterable, Sequence

from battles.tournaments.board import Board
from pokedex.dex.tables import write_table


def standings_csv(board: Board) -> bytes:
    tie_breaks = [tie_break.name for tie_break in board.tournament.system.tie_breaks]
    return _csv(
        ["Place", "Player", "Points", "Won", "Drawn", "Lost", *tie_breaks, "Seed", "Dropped out"],
        (
            [
                row.place,
                row.player,
                f"{row.points:g}",
                *row.record,
                *(f"{sum(terms):g}" for terms in row.workings),
                row.player.seed,
                "yes" if row.player.dropped else "",
            ]
            for row in board.standings
        ),
    )


def matches_csv(board: Board) -> bytes:
    return _csv(
        ["Round", "Table", "First", "Second", "First’s games", "Second’s games", "Winner", "Note"],
        (
            [
                table.match.round,
                table.match.table,
                *(side.player or "" for side in table.sides),
                *(side.score for side in table.sides),
                table.match.winner or "",
                table.note,
            ]
            for one in board.rounds
            for table in one.tables
            if table.match
        ),
    )


def _csv(header: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    """`write_table` keeps a name from being read as a formula; its tabs then become commas."""
    guarded = write_table(header, ([str(cell) for cell in row] for row in rows))
    text = io.StringIO()
    csv.writer(text).writerows(csv.reader(guarded.decode("utf-8-sig").splitlines(), "excel-tab"))
    return text.getvalue().encode("utf-8-sig")
