"""Both teams as icons."""

from functools import partial
from typing import NamedTuple

from msgspec import Struct

from battles.engine.views import View
from battles.web.layout import Viewpoint
from pokedex.pictures.links import picture_url


class Member(Struct, frozen=True, gc=False):
    """One that has not been seen has only its `order`."""

    order: int
    """Among both teams."""
    card: tuple[str, int, int] = ("", 0, 0)
    """The page of cards, the side and the slot."""
    active: bool = False
    looks: tuple[str, str, bool] = ("", "", False)
    """The world, the species and whether it is shiny."""
    name: str = ""
    percent: int = 0
    status: str = ""
    status_id: str = ""

    @property
    def card_url(self) -> str:
        return "{}#pokemon-{}-{}".format(*self.card)

    @property
    def picture(self) -> str:
        world, species, shiny = self.looks
        return picture_url(world, species, shiny=shiny)


class Roster(NamedTuple):
    place: str
    members: list[Member]


def rosters_of(viewpoint: Viewpoint, view: View, cards_url: str) -> list[Roster]:
    """Each icon is a link to its card on the page at `cards_url`."""
    member = partial(_member, viewpoint, cards_url, view)
    return [
        Roster(
            viewpoint.place_of(side), [member(side, n) for n in range(len(view.sides[side].team))]
        )
        for side in (viewpoint.near, 1 - viewpoint.near)
    ]


def changed_members(viewpoint: Viewpoint, view: View, before: View, cards_url: str) -> list[Member]:
    """Views share the Pokémon that stayed on the bench, so most need no comparing."""
    member = partial(_member, viewpoint, cards_url)
    return [
        now
        for side in (0, 1)
        for slot, each in enumerate(view.sides[side].team)
        if each is not before.sides[side].team[slot]
        and (now := member(view, side, slot)) != member(before, side, slot)
    ]


def _member(viewpoint: Viewpoint, cards_url: str, view: View, side: int, slot: int) -> Member:
    order = slot if side == viewpoint.near else len(view.sides[1 - side].team) + slot
    if (each := view.sides[side].team[slot]) is None:
        return Member(order)
    card, is_out = (cards_url, side, slot), slot in view.sides[side].actives
    looks = viewpoint.world, each.species, each.shiny
    status = (each.status, each.status_id) if each.percent else ("Fainted", "out")
    return Member(order, card, is_out, looks, each.name, each.percent, *status)
