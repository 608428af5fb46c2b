from itertools import chain, groupby, zip_longest

from battles.tournaments.kinds.kind import (
    SONNEBORN_BERGER,
    History,
    Kind,
    Pair,
    TieBreak,
    rounds_to_halve,
    rounds_to_meet_all,
)

FIRST_REACH = 16
"""How far down the order a player's opponent is sought at first. A sparse graph matches fast."""
_BYE = 0


class Swiss(Kind):
    key = "swiss"
    name = "Swiss"
    summary = "Everyone plays every round, against someone on a like score. Late entry is allowed."
    scoring = "A win or a bye is 1 point, and a draw ½."
    tie_breaks = (
        TieBreak(
            "Buchholz",
            "the points of every opponent met",
            lambda own, met, points: [points[other] for other, _ in met],
        ),
        SONNEBORN_BERGER,
    )
    flexible = True

    def round_count(self, players: int, wanted: int | None = None) -> int:
        return min(wanted or rounds_to_halve(players), rounds_to_meet_all(players))

    def pair(self, history: History) -> list[Pair]:
        points = self.points(history)
        order = _pairing_order([s for s in history.seeds if s not in history.dropped], points)
        if len(order) < 2:
            return []
        reach = FIRST_REACH
        while 2 * len(matched := _match(_costs(history, order, points, reach))) < len(order):
            if reach >= len(order):
                return []
            reach *= 4

        def rank(seed: int) -> tuple[bool, float, int]:
            return seed == _BYE, -points.get(seed, 0), seed

        pairs = [sorted(pair, key=rank) for pair in matched]
        pairs.sort(key=lambda pair: (_BYE in pair, rank(pair[0])))
        return [(first, second or None) for first, second in pairs]


def _pairing_order(seeds: list[int], points: dict[int, float]) -> list[int]:
    """By score. Each score's top half is dealt into its bottom half, so neighbours make pairs."""
    order: list[int] = []
    for _, tied in groupby(sorted(seeds, key=lambda seed: -points[seed]), points.get):
        group = list(tied)
        half = len(group) // 2
        order += filter(None, chain.from_iterable(zip_longest(group[:half], group[half:])))
    return order


def _costs(
    history: History, order: list[int], points: dict[int, float], reach: int
) -> list[tuple[int, int, int]]:
    """Every pair that the rules allow, with a cost in which scores outweigh all distances."""
    met, byes = history.pairings(), history.byes()

    def cost(gap: float, distance: int) -> int:
        return round(2 * gap) ** 2 * len(order) ** 2 + distance

    costs = []
    for place, seed in enumerate(order):
        opponents = {pairing.opponent for pairing in met[seed]}
        for distance, other in enumerate(order[place + 1 : place + 1 + reach]):
            if other not in opponents:
                costs.append((seed, other, cost(points[seed] - points[other], distance)))
    if len(order) % 2:
        fewest = min(byes[seed] for seed in order)
        for distance, seed in enumerate(reversed(order)):
            if byes[seed] == fewest:
                # Measured from a point below the last player, so that the bye goes low.
                costs.append((seed, _BYE, cost(points[seed] - points[order[-1]] + 1, distance)))
    return costs


def _match(costs: list[tuple[int, int, int]]) -> set[tuple[int, int]]:
    """The cheapest of the largest matchings."""
    # Imported here: a server that never pairs a Swiss round should not carry it in memory.
    import networkx

    graph = networkx.Graph()
    graph.add_weighted_edges_from(costs)
    matching: set[tuple[int, int]] = networkx.min_weight_matching(graph)
    return matching
