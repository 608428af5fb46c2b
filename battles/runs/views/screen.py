"""What a run's page draws: its prompt, its party and its map."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple, get_args

from django.templatetags.static import static

from battles.runs.models import WORLD, Fight, Run
from battles.runs.rules import party, prompts, wording
from battles.runs.rules.foes import foe_at
from battles.runs.rules.options import Option
from battles.runs.rules.state import FLOORS, LEVELS, Gift
from pokedex.dex import art
from pokedex.dex.growth import STAT_NAMES
from pokedex.pictures.links import picture_url
from pokedex.worlds.gen3.records import Gen3Species
from pokedex.worlds.gen3.sets import PokemonSet, max_pp, stats_of
from pokedex.worlds.gen3.vocabulary import STATUS_WORDS

_FINDS = {"shop": "stall", "camp": "campfire", "event": "signpost"}
_ICONS = {"item": "bag", "balls": "team", "move": "swords", "levels": "up", "coins": "trophy"}
_ACTIONS_BY_EMBLEM = {
    "bolt": "power",
    "badge": "guard reflect light_screen safeguard decoy",
    "sprout": "heal mend refresh revive",
    "wings": "stage recruit_levels",
    "rainbow": "rain sun sand hail",
    "net": "spikes poison paralyse burn foe_stage",
    "lens": "focus",
    "cup": "prizes discount",
}
_EMBLEMS = {each: name for name, actions in _ACTIONS_BY_EMBLEM.items() for each in actions.split()}


class Tile(NamedTuple):
    """A gift or a place. It has a picture, a medal's emblem or an icon."""

    title: str
    detail: str = ""
    kind: str = ""
    types: tuple[str, ...] = ()
    picture: str = ""
    emblem: str = ""
    icon: str = ""
    footnote: str = ""
    option: Option | None = None


class KnownMove(NamedTuple):
    name: str
    type: str
    pp: str
    figures: str
    option: Option | None


class Member(NamedTuple):
    pokemon: PokemonSet
    species: Gen3Species
    hp: int
    max_hp: int
    status: str
    facts: str
    item: str
    moves: list[KnownMove]
    options: list[Option]


class Spot(NamedTuple):
    tile: Tile
    standing: str
    """`here`, `taken`, `ahead` or `closed`."""


class Road(NamedTuple):
    """Between two places' centres, where a floor and a lane are each 2 wide."""

    path: str
    standing: str


class ActMap(NamedTuple):
    number: int
    terrain: str
    floors: list[list[Spot]]
    roads: list[Road]
    boss: Tile


class RunScreen:
    def __init__(self, run: Run, is_own: bool) -> None:
        self._run, self._dex, self.state = run, run.dex, run.state
        prompt = prompts.prompt_of(self._dex, self.state)
        self.title, self.text = prompt.title, prompt.text
        self._options = prompt.options if is_own else []
        self.news = wording.news_of(self._dex, self.state)
        self.progress = wording.progress_of(self.state)

    @property
    def tiles(self) -> list[Tile]:
        """The prompt's gifts, ways on and answers."""
        tiles = []
        for each in self._options:
            if each.gift:
                tiles.append(self._gift(each.gift)._replace(option=each))
            elif each.lane is not None:
                tiles.append(self._place(len(self.state.path), each.lane)._replace(option=each))
            elif each.key.startswith(("answer", "fight")):
                tiles.append(Tile(each.label, each.detail, option=each))
        return tiles

    @property
    def way_out(self) -> Option | None:
        return next((each for each in self._options if each.key in ("leave", "decline")), None)

    @property
    def pending(self) -> Tile | None:
        return self._gift(self.state.pending[0]) if self.state.pending else None

    @property
    def backdrop(self) -> str:
        return self.act.terrain

    @property
    def landmark(self) -> str:
        state = self.state
        if state.phase == "event":
            return _drawing(self._dex.events[state.place.subject].picture)
        return _drawing(_FINDS[state.phase]) if state.phase in _FINDS else ""

    @property
    def perks(self) -> list[Tile]:
        return [self._gift(Gift("perk", slug)) for slug in self.state.perks]

    @property
    def bag(self) -> list[tuple[str, int]]:
        return [(self._dex.items[slug].name, count) for slug, count in self.state.bag.items()]

    @cached_property
    def party(self) -> list[Member]:
        return [self._member(slot, each) for slot, each in enumerate(self.state.party)]

    @cached_property
    def acts(self) -> list[ActMap]:
        return [self._act(act) for act in range(len(LEVELS))]

    @property
    def act(self) -> ActMap:
        return self.acts[self.state.act]

    @property
    def fights(self) -> list[tuple[Fight, Tile, str]]:
        fought = self._run.fights.exclude(battle__finished=None).exclude(battle__ending="abandoned")
        state = self.state
        return [
            (each, self._place(each.floor, state.path[each.floor]), state.marks[each.floor])
            for each in fought.order_by("floor")
        ]

    def _gift(self, gift: Gift) -> Tile:
        dex = self._dex
        tile = Tile(wording.title_of(dex, gift), wording.detail_of(dex, gift), gift.kind)
        if gift.pokemon:
            return tile._replace(
                kind="",
                types=dex.species[gift.slug].types,
                picture=picture_url(WORLD, gift.slug, shiny=gift.pokemon.shiny),
                footnote=wording.promise_of(dex, self.state, gift.pokemon),
            )
        if gift.kind == "perk":
            return tile._replace(emblem=_EMBLEMS[dex.perks[gift.slug].effects[0].action])
        move_type = dex.moves[gift.slug].type if gift.kind == "move" else None
        return tile._replace(
            kind=gift.kind if gift.kind in ("move", "item") else "",
            types=(move_type,) if move_type else (),
            icon=_ICONS.get(gift.kind, "heart"),
        )

    def _place(self, floor: int, lane: int) -> Tile:
        dex, place = self._dex, self.state.route[floor][lane]
        tile = Tile(*wording.place_in_words(dex, self.state, floor, lane), place.kind)
        if place.kind in _FINDS:
            return tile._replace(picture=_drawing(_FINDS[place.kind]))
        if place.kind == "wild":
            types = dex.species[place.subject].types
            return tile._replace(types=types, picture=picture_url(WORLD, place.subject))
        face = _drawing(foe_at(dex, self.state, floor, lane).portrait)
        return tile._replace(picture=face, types=() if place.kind == "boss" else (place.subject,))

    def _member(self, slot: int, pokemon: PokemonSet) -> Member:
        dex, own = self._dex, [each for each in self._options if each.slot == slot]
        forgetting, stats = {each.move: each for each in own}, stats_of(dex, pokemon).by_id()
        moves = []
        for move in (dex.moves[slug] for slug in pokemon.moves):
            most, figures = max_pp(move, pokemon.pp_ups), wording.figures_of(dex, move)
            pp = f"{pokemon.pp.get(move.slug, most)}/{most}"
            moves.append(
                KnownMove(move.name, move.type or "", pp, figures, forgetting.get(move.slug))
            )
        facts = [f"{STAT_NAMES[stat]} {stats[stat]}" for stat in ("atk", "spa", "spe")]
        facts += [dex.abilities[pokemon.ability].name] if pokemon.ability else []
        return Member(
            pokemon,
            dex.species[pokemon.species],
            *party.health_of(dex, pokemon),
            STATUS_WORDS.get(pokemon.status or "", ""),
            " · ".join(facts),
            dex.items[pokemon.item].name if pokemon.item else "",
            moves,
            [each for each in own if not each.move],
        )

    def _act(self, act: int) -> ActMap:
        state, floors = self.state, range(act * FLOORS, (act + 1) * FLOORS)
        steps = {each.lane: each for each in self._options if each.lane is not None}
        spots = [
            [
                Spot(
                    self._place(floor, lane)._replace(
                        option=steps.get(lane) if floor == len(state.path) else None
                    ),
                    self._standings.get((floor, lane), "closed"),
                )
                for lane in range(len(state.route[floor]))
            ]
            for floor in floors
        ]
        terrain, roads = state.route[floors[0]][0].terrain, list(self._roads(floors))
        return ActMap(act + 1, terrain, spots, roads, spots[-1][0].tile)

    @cached_property
    def _standings(self) -> dict[tuple[int, int], str]:
        state = self.state
        standings = dict.fromkeys(enumerate(state.path), "taken")
        lanes = set(state.place.exits if state.path else range(len(state.route[0])))
        for floor in range(len(state.path), len(state.route)):
            standings |= {(floor, lane): "ahead" for lane in lanes}
            lanes = {each for lane in lanes for each in state.route[floor][lane].exits}
        if state.path:
            standings[len(state.path) - 1, state.path[-1]] = "here"
        return standings

    def _roads(self, floors: range) -> Iterator[Road]:
        for step, floor in enumerate(floors[:-1]):
            for lane, place in enumerate(self.state.route[floor]):
                for later in place.exits:
                    start, end = (
                        self._standings.get(at) for at in ((floor, lane), (floor + 1, later))
                    )
                    is_open = start in ("here", "ahead") and end == "ahead"
                    is_taken = start == "taken" and end in ("taken", "here")
                    down = 3 if step == FLOORS - 2 else 2 * later + 1
                    path = f"M{2 * step + 1} {2 * lane + 1}L{2 * step + 3} {down}"
                    yield Road(path, "taken" if is_taken else "ahead" if is_open else "closed")


def _drawing(name: str) -> str:
    return static(f"art/{'finds' if name in get_args(art.Find) else 'people'}/{name}.svg")
