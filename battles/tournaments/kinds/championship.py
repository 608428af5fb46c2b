from battles.tournaments.kinds.kind import (
    SONNEBORN_BERGER,
    History,
    Kind,
    Pair,
    TieBreak,
    rounds_to_meet_all,
)


class Championship(Kind):
    key = "championship"
    name = "Championship"
    summary = "Everyone meets everyone once. For up to 32 players."
    scoring = "A win is 1 point and a draw ½. A bye scores nothing."
    tie_breaks = (
        TieBreak(
            "Head to head",
            "the points scored against the others on the same total",
            lambda own, met, points: [score for other, score in met if points[other] == own],
        ),
        SONNEBORN_BERGER,
    )
    chart = "cross"
    most_players = 32
    bye_points = 0

    def round_count(self, players: int, wanted: int | None = None) -> int:
        return rounds_to_meet_all(players)

    def pair(self, history: History) -> list[Pair]:
        """The circle method: the top seed stays put, and the rest move round a place a round."""
        turning: list[int | None] = [*history.seeds[1:], *[None] * (history.players % 2)]
        cut = len(turning) - len(history.rounds)
        circle = [1, *turning[cut:], *turning[:cut]]
        pairs = [(circle[place], circle[-1 - place]) for place in range(len(circle) // 2)]
        byes: list[Pair] = [(one or other, None) for one, other in pairs if not (one and other)]
        return [pair for pair in pairs if all(pair)] + byes
