"""Arranges a view for the templates, which then need no logic of their own.

The frozen structs are what `{% piece %}` renders: each holds just what its piece shows, so that
it is rendered again only when that changes.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field

from msgspec import Struct

from battles.engine.views import Badge, Gauge, Option, PokemonView, SideView, View
from battles.scenes import Line
from pokedex.pictures import picture_url


class Identity(Struct, frozen=True):
    name: str
    level: int
    gender: str | None
    shiny: bool


class Health(Struct, frozen=True):
    percent: int
    figure: str
    types: tuple[str, ...]


class Condition(Struct, frozen=True):
    gauges: tuple[Gauge, ...]
    badges: tuple[Badge, ...]
    able: tuple[bool, ...]
    """For each Pokémon of the team."""

    @property
    def able_count(self) -> int:
        return sum(self.able)


class Fighter(Struct):
    place: str
    pokemon: PokemonView
    picture: str
    identity: Identity
    health: Health
    condition: Condition


class LogEntry(Struct, frozen=True):
    text: str
    kind: str
    place: str = ""
    hp: int | None = None
    name: str = ""
    picture: str = ""


class MoveButton(Struct, frozen=True, kw_only=True):
    number: int
    choice: str
    label: str
    type: str
    detail: str
    description: str
    blocked: str
    hint: str


class SwitchButton(Struct, frozen=True, kw_only=True):
    choice: str
    name: str
    picture: str
    types: tuple[str, ...]
    moves: tuple[str, ...]
    percent: int
    note: str
    blocked: bool


@dataclass
class Menu:
    moves: list[MoveButton] = field(default_factory=list)
    switches: list[SwitchButton] = field(default_factory=list)
    items: dict[str, list[Option]] = field(default_factory=dict)
    captures: list[Option] = field(default_factory=list)
    """Empty when there is only one way to capture, which is then among the `others`."""
    others: list[Option] = field(default_factory=list)


def fighters(world: str, view: View, near: int) -> list[Fighter]:
    return [_fighter(world, "far", view.sides[1 - near]), _fighter(world, "near", view.sides[near])]


def log_entries(world: str, lines: Iterable[Line], near: int) -> list[LogEntry]:
    entries = []
    for text, event in lines:
        place = "" if event.side is None else "near" if event.side == near else "far"
        if event.kind in ("enter", "form"):
            picture = picture_url(world, event.what, back=place == "near")
            entries.append(LogEntry(text, event.kind, place, event.hp, event.name, picture))
        else:
            entries.append(LogEntry(text, event.kind, place, event.hp))
    return entries


def menu(world: str, view: View, *, hints: bool) -> Menu:
    assert view.viewer is not None
    team, arranged = view.sides[view.viewer].team, Menu()
    for option in view.options:
        match option.kind:
            case "move":
                arranged.moves.append(_move_button(len(arranged.moves) + 1, option, hints))
            case "switch" if option.slot is not None and (pokemon := team[option.slot]):
                arranged.switches.append(_switch_button(world, option, pokemon))
            case "item":
                arranged.items.setdefault(option.label, []).append(option)
            case "capture":
                arranged.captures.append(option)
            case _:
                arranged.others.append(option)
    if len(arranged.captures) == 1:
        arranged.others.insert(0, arranged.captures.pop())
    return arranged


def _fighter(world: str, place: str, side: SideView) -> Fighter:
    pokemon = side.team[side.active]
    assert pokemon is not None
    hp = pokemon.hp
    figure = f"{_short(hp.value)}/{_short(hp.maximum)}" if hp else f"{pokemon.percent}%"
    status = (Badge(pokemon.status, "bad"),) if pokemon.status else ()
    able = tuple([member is None or member.percent > 0 for member in side.team])
    return Fighter(
        place,
        pokemon,
        picture_url(world, pokemon.species, back=place == "near", shiny=pokemon.shiny),
        Identity(pokemon.name, pokemon.level, pokemon.gender, pokemon.shiny),
        Health(pokemon.percent, figure, pokemon.types),
        Condition(pokemon.gauges, status + pokemon.badges + side.badges, able),
    )


def _move_button(number: int, option: Option, hints: bool) -> MoveButton:
    return MoveButton(
        number=number,
        choice=option.choice,
        label=option.label,
        type=option.type or "",
        detail=option.detail,
        description=option.description,
        blocked=option.blocked,
        hint=_effect_in_words(option.effectiveness) if hints else "",
    )


def _effect_in_words(multiplier: float | None) -> str:
    if multiplier is None or multiplier == 1:
        return ""
    if multiplier > 1:
        return "▲ Super effective"
    return "▼ Not very effective" if multiplier else "✕ No effect"


def _switch_button(world: str, option: Option, pokemon: PokemonView) -> SwitchButton:
    return SwitchButton(
        choice=option.choice,
        name=pokemon.name,
        picture=picture_url(world, pokemon.species, shiny=pokemon.shiny),
        types=pokemon.types,
        moves=pokemon.moves,
        percent=pokemon.percent,
        note=option.blocked or pokemon.status or option.detail,
        blocked=bool(option.blocked),
    )


def _short(number: int) -> str:
    """A Supémon's HP runs to trillions, which no plate has room for."""
    for suffix, unit in (("T", 10**12), ("B", 10**9), ("M", 10**6)):
        if number >= unit:
            return f"{number / unit:.1f}{suffix}"
    return str(number)
