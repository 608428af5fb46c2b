"""Both teams as icons."""

from typing import NamedTuple

from battles.engine.views import PokemonView, View
from battles.web.layout import Vantage
from pokedex.pictures.links import picture_url


class Member(NamedTuple):
    """One that has not been seen has only its `order`."""

    order: int
    """Among both teams."""
    card_url: str = ""
    active: bool = False
    picture: str = ""
    name: str = ""
    percent: int = 0
    status: str = ""
    status_id: str = ""


class Roster(NamedTuple):
    place: str
    members: list[Member]


def rosters_of(vantage: Vantage, view: View, cards_url: str) -> list[Roster]:
    """Each icon is a link to its card on the page at `cards_url`."""
    rosters, first = [], 0
    for index in (vantage.near, 1 - vantage.near):
        side = view.sides[index]
        members = [
            _member(
                vantage,
                each,
                first + slot,
                f"{cards_url}#pokemon-{index}-{slot}",
                slot in side.actives,
            )
            if each
            else Member(first + slot)
            for slot, each in enumerate(side.team)
        ]
        rosters.append(Roster(vantage.place_of(index), members))
        first = len(members)
    return rosters


def _member(vantage: Vantage, pokemon: PokemonView, order: int, url: str, active: bool) -> Member:
    picture = picture_url(vantage.world, pokemon.species, shiny=pokemon.shiny)
    status = (pokemon.status, pokemon.status_id) if pokemon.percent else ("Fainted", "out")
    return Member(order, url, active, picture, pokemon.name, pokemon.percent, *status)
