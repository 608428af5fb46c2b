from battles.tournaments.kinds.kind import History, Kind, Pair, TieBreak, rounds_to_halve

_LAST_ROUNDS = ("Final", "Semi-finals", "Quarter-finals")


class Knockout(Kind):
    key = "knockout"
    name = "Knockout"
    summary = "Lose a match and you are out. The top seeds get any byes."
    scoring = "Each round that a player comes through, by a win or a bye, is 1 point."
    tie_breaks = (
        TieBreak(
            "Victor",
            "the points of the player who knocked them out",
            lambda own, met, points: [points[other] for other, score in met if not score],
        ),
    )
    chart = "bracket"
    eliminates = True

    def round_count(self, players: int, wanted: int | None = None) -> int:
        return rounds_to_halve(players)

    def pair(self, history: History) -> list[Pair]:
        if history.rounds:
            places = [result.winner for result in history.rounds[-1]]
        else:
            order = bracket_order(self.round_count(history.players))
            places = [seed if seed <= history.players else None for seed in order]
        return list(zip(places[::2], places[1::2], strict=True))

    def round_name(self, number: int, of: int) -> str:
        to_go = of - number
        return _LAST_ROUNDS[to_go] if to_go < len(_LAST_ROUNDS) else super().round_name(number, of)


def bracket_order(rounds: int) -> list[int]:
    """The seeds from top to bottom, placed so that the best meet as late as they can."""
    order = [1]
    for _ in range(rounds):
        total = 2 * len(order) + 1
        order = [place for seed in order for place in (seed, total - seed)]
    return order
