"""An event's results for a spreadsheet."""

from battles.tournaments.selectors.board import Board
from pokedex.dex.tables import write_table


def standings_csv(board: Board) -> bytes:
    tie_breaks = [tie_break.name for tie_break in board.tournament.system.tie_breaks]
    record, after = ["Won", "Drawn", "Lost"], ["Seed", "Dropped out", "Byes", "Banned"]
    return write_table(
        ["Place", "Player", "Points", *record, *tie_breaks, *after],
        (
            [
                row.place,
                row.player,
                f"{row.points:g}",
                *row.record,
                *(f"{sum(terms):g}" for terms in row.workings),
                row.player.seed,
                "yes" if row.player.dropped else "",
                row.byes,
                "yes" if row.mark == "Banned" else "",
            ]
            for row in board.standings
        ),
        separator=",",
    )


def matches_csv(board: Board) -> bytes:
    return write_table(
        ["Round", "Table", "First", "Second", "First’s games", "Second’s games", "Winner", "Note"],
        (
            [
                table.match.round,
                table.match.table,
                *(side.player or "" for side in table.sides),
                *(side.score for side in table.sides),
                table.winner or "",
                table.note,
            ]
            for one in board.rounds
            for table in one.tables
            if table.match
        ),
        separator=",",
    )
