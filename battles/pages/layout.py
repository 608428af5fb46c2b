"""Arranges a view for the templates, which then need no logic of their own."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from battles.engine.views import Option, PokemonView, SideView, View
from battles.scenes import Line
from pokedex.pictures import picture_url


class Fighter(NamedTuple):
    place: str
    pokemon: PokemonView
    picture: str
    side: SideView
    team: list[str]
    """`ready` or `out`, for each Pokémon."""

    @property
    def ready(self) -> int:
        return self.team.count("ready")


class LogEntry(NamedTuple):
    text: str
    kind: str
    place: str = ""
    hp: int | None = None
    name: str = ""
    picture: str = ""


class Switch(NamedTuple):
    option: Option
    pokemon: PokemonView
    picture: str


@dataclass
class Menu:
    moves: list[Option]
    switches: list[Switch]
    items: dict[str, list[Option]]
    captures: list[Option]
    others: list[Option]

    @property
    def direct(self) -> list[Option]:
        """What gets a button of its own, beside those that open a list."""
        return self.captures + self.others if len(self.captures) == 1 else self.others


def fighters(world: str, view: View, near: int) -> list[Fighter]:
    placed = []
    for place, side in (("far", view.sides[1 - near]), ("near", view.sides[near])):
        pokemon = side.team[side.active]
        assert pokemon is not None
        picture = picture_url(world, pokemon.species, back=place == "near", shiny=pokemon.shiny)
        team = ["out" if member and not member.percent else "ready" for member in side.team]
        placed.append(Fighter(place, pokemon, picture, side, team))
    return placed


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
                arranged.items.setdefault(option.label, []).append(option)
            case "capture":
                arranged.captures.append(option)
            case _:
                arranged.others.append(option)
    return arranged
