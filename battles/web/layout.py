"""Arranges a view for the templates, which then need no logic of their own."""

from dataclasses import dataclass
from operator import attrgetter
from typing import NamedTuple, Self

from battles.engine.estimation import RUN
from battles.engine.views import PLACE_NAMES, Badge, Gauge, Option, PokemonView, View
from battles.live.battle import LiveBattle
from battles.models import Battle
from battles.session.planning import Step, is_partner, name_at, pokemon_at
from battles.session.viewer_state import ViewerState
from battles.web.effects.marks import marks_of
from pokedex.dex import AnyDex, DexError
from pokedex.dex.cries import cry_of
from pokedex.pictures.links import picture_url
from pokedex.snapshots import dex_at

_NO_BALLS = Option(choice="", kind="capture", label="Catch", blocked="No balls")
"""Stands in for the catch in a wild battle, which is one that offers a run."""


class Viewpoint(NamedTuple):
    """Where a battle is seen from, and the Dex that says how it looks and sounds."""

    world: str
    dex: AnyDex | None
    viewer: int | None
    near: int

    @classmethod
    def of(cls, battle: Battle | LiveBattle, viewer: int | None, near: int) -> Self:
        try:
            dex = dex_at(battle.snapshot_id)
        except DexError:
            # A result and a replay open whatever has become of their data, with plain effects.
            dex = None
        return cls(battle.world, dex, viewer, near)

    def place_of(self, side: int) -> str:
        return "near" if side == self.near else "far"

    def cry_of(self, species: str) -> str:
        return cry_of(self.dex, species) if self.dex else "1 100"


class Fighter(NamedTuple):
    """All that the field shows of one."""

    place: str
    species: str
    name: str
    real_name: str
    level: int
    gender: str | None
    shiny: bool
    types: tuple[str, ...]
    percent: int
    status: str
    gauges: tuple[Gauge, ...]
    picture: str
    cry: str
    figure: str
    """Its HP, exactly where the viewer may know it."""
    badges: tuple[Badge, ...]
    marks: tuple[str, ...]
    slot: int


_as_viewed = attrgetter(*Fighter._fields[1 : Fighter._fields.index("picture")])


class Trainer(NamedTuple):
    place: str
    name: str
    face: str


class Reach(NamedTuple):
    """In doubles, one whom a move would or could strike."""

    name: str
    effectiveness: float | None
    is_partner: bool


class MoveButton(NamedTuple):
    number: int
    option: Option
    hints: bool
    reaches: tuple[Reach, ...]


class Switch(NamedTuple):
    option: Option
    name: str
    types: tuple[str, ...]
    percent: int
    status: str
    picture: str


class Target(NamedTuple):
    pokemon: Switch
    place: str
    """Its side's, and its position."""
    hints: bool


class ItemOption(NamedTuple):
    option: Option
    condition: str
    """How the Pokémon that it is for is doing."""


@dataclass
class Menu:
    moves: list[MoveButton]
    targets: list[Target]
    switches: list[Switch]
    items: dict[str, list[ItemOption]]
    captures: list[Option]
    """Empty when there is only one way to capture, which is then among the `others`."""
    others: list[Option]


def fighters(viewpoint: Viewpoint, view: View) -> list[Fighter]:
    placed = []
    for index in (1 - viewpoint.near, viewpoint.near):
        side, place = view.sides[index], viewpoint.place_of(index)
        for slot in side.actives:
            pokemon = side.team[slot]
            assert pokemon is not None
            species = pokemon.species
            picture = picture_url(
                viewpoint.world, species, back=place == "near", shiny=pokemon.shiny
            )
            looks = picture, viewpoint.cry_of(species), _health(pokemon)
            badges = pokemon.badges + (side.badges if slot == side.actives[-1] else ())
            marks = badges, tuple(marks_of(side, pokemon)), slot
            placed.append(Fighter._make((place, *_as_viewed(pokemon), *looks, *marks)))
    return placed


def trainers(viewer_state: ViewerState, near: int) -> list[Trainer]:
    return [
        Trainer(place, viewer_state.names[side], viewer_state.faces[side])
        for place, side in (("near", near), ("far", 1 - near))
    ]


def menu(world: str, view: View, step: Step, *, hints: bool) -> Menu:
    assert view.viewer is not None
    team, arranged = view.sides[view.viewer].team, Menu([], [], [], {}, [], [])
    for option in step.options:
        match option.kind:
            case "move" if option.aim:
                side = "near" if is_partner(view, option.aim) else "far"
                place = f"{side} {PLACE_NAMES.index(option.aim) // 2}"
                aimed = _pictured(world, option, pokemon_at(view, option.aim))
                aimed = aimed._replace(name=name_at(view, option.aim))
                arranged.targets.append(Target(aimed, place, hints))
            case "move":
                reaches = tuple(
                    Reach(name_at(view, at), effectiveness, is_partner(view, at))
                    for at, effectiveness in option.reaches
                )
                arranged.moves.append(MoveButton(len(arranged.moves) + 1, option, hints, reaches))
            case "switch" if option.slot is not None and (pokemon := team[option.slot]):
                arranged.switches.append(_pictured(world, option, pokemon))
            case "item":
                patient = None if option.slot is None else team[option.slot]
                remedy = ItemOption(option, _condition(patient) if patient else "")
                arranged.items.setdefault(option.label, []).append(remedy)
            case "capture":
                arranged.captures.append(option)
            case _:
                arranged.others.append(option)
    if len(arranged.captures) == 1:
        arranged.others.insert(0, arranged.captures.pop())
    elif not arranged.captures and any(option.choice == RUN for option in arranged.others):
        arranged.others.insert(0, _NO_BALLS)
    return arranged


def _pictured(world: str, option: Option, pokemon: PokemonView) -> Switch:
    picture = picture_url(world, pokemon.species, shiny=pokemon.shiny)
    return Switch(option, pokemon.name, pokemon.types, pokemon.percent, pokemon.status, picture)


def health_figure(hp: int, maximum: int) -> str:
    return f"{_short(hp)}/{_short(maximum)}"


def _health(pokemon: PokemonView) -> str:
    hp = pokemon.hp
    return health_figure(hp.value, hp.maximum) if hp else f"{pokemon.percent}%"


def _condition(pokemon: PokemonView) -> str:
    return " · ".join(filter(None, (f"HP {_health(pokemon)}", pokemon.status)))


def _short(number: int) -> str:
    """A Supémon's HP runs to trillions, which no plate has room for."""
    for suffix, unit in (("T", 10**12), ("B", 10**9), ("M", 10**6)):
        if number >= unit:
            return f"{number / unit:.1f}{suffix}"
    return str(number)
