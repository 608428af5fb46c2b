"""The region as a picture: which landmark stands where on the island, and what marks it."""

from dataclasses import dataclass
from textwrap import wrap
from typing import Literal

from battles.adventure.region.goals import Goal
from battles.adventure.region.island import Point, island_for
from battles.adventure.region.region_map import Boss, Place, RegionMap

State = Literal["closed", "new", "visited", "completed", "beaten"]

STATES_IN_WORDS: dict[State, str] = {
    "new": "not visited",
    "visited": "visited",
    "completed": "all caught",
    "beaten": "beaten",
    "closed": "closed",
}
SCENERY = {
    "grass": ("tuft", "tuft", "tree"),
    "forest": ("pine", "tree"),
    "water": ("tuft",),
    "mountain": ("rock", "pine"),
    "snow": ("pine",),
    "desert": ("cactus", "rock"),
    "cave": ("rock",),
    "ruins": ("rock", "tuft"),
    "volcano": ("rock",),
}
TOWN_SCENERY = ("tree", "tuft")
LABEL_WIDTH = 12


@dataclass(frozen=True)
class Stop:
    """An area or a boss, on the road."""

    at: Point
    name: str
    landmark: str
    """A terrain or a rank, which is an id in `static/art/map.svg`."""
    state: State
    place: Place | None = None
    boss: Boss | None = None

    @property
    def query(self) -> str:
        if self.boss:
            return f"leader={self.boss.opponent.slug}"
        return f"place={self.place.area.slug}" if self.place else ""

    @property
    def label(self) -> list[str]:
        return wrap(self.name, LABEL_WIDTH, max_lines=2, placeholder="…")

    @property
    def state_in_words(self) -> str:
        return "not beaten" if self.boss and self.state == "new" else STATES_IN_WORDS[self.state]


def route_of(region: RegionMap) -> list[Place | Boss]:
    """The areas that a number of badges opens, then whoever is fought with that many."""
    ranked: list[tuple[int, Place | Boss]] = [
        (place.area.badges_needed, place) for place in region.places
    ]
    badges = 0
    for boss in region.bosses:
        ranked.append((badges, boss))
        badges += bool(boss.opponent.badge)
    return [each for _, each in sorted(ranked, key=lambda pair: pair[0])]


class MapPicture:
    legend = [("next", "go here next"), *STATES_IN_WORDS.items()]

    def __init__(self, region: RegionMap, goal: Goal, visited: list[str]) -> None:
        """`visited` holds areas' slugs, the latest last."""
        route = route_of(region)
        self.island = island_for(len(route) + 1)
        self.harbour, *points = self.island.stops
        self.stops = [_stop(at, each, visited) for at, each in zip(points, route, strict=True)]
        areas = {stop.place.area.slug: stop for stop in self.stops if stop.place}
        self.here = next((areas[slug] for slug in reversed(visited) if slug in areas), None)
        """Where the trainer last explored. None is the harbour."""
        self.next_gym = self._stop_of(goal.boss)
        self.next = self.next_gym if goal.ready else self._stop_of(goal.place) or self.next_gym

    @property
    def open_road(self) -> str:
        last = max((n for n, stop in enumerate(self.stops, 1) if stop.state != "closed"), default=0)
        return "".join(self.island.roads[:last])

    @property
    def scenery(self) -> list[tuple[Point, str]]:
        """Trees and rocks, which fill in around the places that the trainer has been to."""
        pieces = []
        for index, (at, nearest) in enumerate(self.island.clearings):
            stop = self.stops[nearest - 1] if nearest else None
            if stop is None or stop.state != "closed":
                known = stop.landmark if stop and stop.state != "new" else ""
                kinds = SCENERY.get(known, TOWN_SCENERY)
                pieces.append((at, kinds[index % len(kinds)]))
        return sorted(pieces, key=lambda piece: piece[0].y)

    def picked(self, query: str) -> Stop:
        """The stop with this query, or else the one that the trainer is likeliest to want."""
        if query == "show=next" and self.next:
            return self.next
        asked = (stop for stop in self.stops if stop.query == query)
        return next(asked, self.here or self.stops[0])

    def _stop_of(self, wanted: Place | Boss | None) -> Stop | None:
        return next((stop for stop in self.stops if (stop.place or stop.boss) is wanted), None)


def _stop(at: Point, what: Place | Boss, visited: list[str]) -> Stop:
    state: State = "closed" if what.obstacle else "new"
    if isinstance(what, Boss):
        rank = what.opponent.rank
        landmark = "gym" if rank == "leader" else rank
        return Stop(at, what.opponent.name, landmark, "beaten" if what.beaten else state, boss=what)
    if state == "new" and what.caught == len(what.residents):
        state = "completed"
    elif state == "new" and what.area.slug in visited:
        state = "visited"
    return Stop(at, what.area.name, what.area.terrain, state, place=what)
