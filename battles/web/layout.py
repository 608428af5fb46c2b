"""Arranges a view for the templates, which then need no logic of their own."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from battles.engine.estimation import RUN
from battles.engine.rulesets import RULESETS
from battles.engine.views import Badge, Option, PokemonView, View
from battles.engine.wording import COMMON_CALLOUTS
from battles.session.viewer_state import Line
from pokedex.pictures.links import picture_url

_NO_BALLS = Option(choice="", kind="capture", label="Catch", blocked="No balls")
"""Stands in for the catch in a wild battle, which is one that offers a run."""


class Fighter(NamedTuple):
    place: str
    pokemon: PokemonView
    picture: str
    figure: str
    """Its HP, exactly where the viewer may know it."""
    badges: tuple[Badge, ...]
    able: list[bool]
    """For each Pokémon of its team."""


class LogEntry(NamedTuple):
    text: str
    kind: str
    place: str = ""
    hp: int | None = None
    name: str = ""
    picture: str = ""
    callout: str = ""
    """A word or two, shown beside the Pokémon as the line is played."""
    status: str | None = None
    """What the named Pokémon's plate says from this line on, if the line changes that."""

    @property
    def health_left(self) -> str:
        """What the HP bar shows, for those who hear the log."""
        goes_without_saying = self.picture and self.hp == 100
        return f"{self.hp}% left." if self.text and self.hp and not goes_without_saying else ""


class Switch(NamedTuple):
    option: Option
    pokemon: PokemonView
    picture: str


class ItemOption(NamedTuple):
    option: Option
    condition: str
    """How the Pokémon that it is for is doing."""


@dataclass
class Menu:
    moves: list[Option]
    switches: list[Switch]
    items: dict[str, list[ItemOption]]
    captures: list[Option]
    """Empty when there is only one way to capture, which is then among the `others`."""
    others: list[Option]


def fighters(world: str, view: View, near: int) -> list[Fighter]:
    placed = []
    for place, side in (("far", view.sides[1 - near]), ("near", view.sides[near])):
        pokemon = side.team[side.active]
        assert pokemon is not None
        picture = picture_url(world, pokemon.species, back=place == "near", shiny=pokemon.shiny)
        able = [member is None or member.percent > 0 for member in side.team]
        badges = pokemon.badges + side.badges
        placed.append(Fighter(place, pokemon, picture, _health(pokemon), badges, able))
    return placed


def log_entries(world: str, lines: Iterable[Line], near: int) -> list[LogEntry]:
    ruleset, entries = RULESETS[world], []
    for text, event in lines:
        place = "" if event.side is None else "near" if event.side == near else "far"
        if event.kind in ("enter", "form"):
            picture = picture_url(world, event.what, back=place == "near")
            entries.append(LogEntry(text, event.kind, place, event.hp, event.name, picture))
        elif event.kind in ruleset.statuses:
            status = ruleset.statuses[event.kind]
            entries.append(LogEntry(text, event.kind, place, event.hp, event.name, status=status))
        else:
            words = ruleset.callouts.get(event.kind) or COMMON_CALLOUTS.get(event.kind, "")
            callout = words.format(what=event.what)
            entries.append(LogEntry(text, event.kind, place, event.hp, callout=callout))
    return entries


def menu(world: str, view: View) -> Menu:
    assert view.viewer is not None
    team, arranged = view.sides[view.viewer].team, Menu([], [], {}, [], [])
    for option in view.options:
        match option.kind:
            case "move":
                arranged.moves.append(option)
            case "switch" if option.slot is not None and (pokemon := team[option.slot]):
                picture = picture_url(world, pokemon.species, shiny=pokemon.shiny)
                arranged.switches.append(Switch(option, pokemon, picture))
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


def _health(pokemon: PokemonView) -> str:
    hp = pokemon.hp
    return f"{_short(hp.value)}/{_short(hp.maximum)}" if hp else f"{pokemon.percent}%"


def _condition(pokemon: PokemonView) -> str:
    return " · ".join(filter(None, (f"HP {_health(pokemon)}", pokemon.status)))


def _short(number: int) -> str:
    """A Supémon's HP runs to trillions, which no plate has room for."""
    for suffix, unit in (("T", 10**12), ("B", 10**9), ("M", 10**6)):
        if number >= unit:
            return f"{number / unit:.1f}{suffix}"
    return str(number)
