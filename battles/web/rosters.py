"""Both teams as icons."""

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
    rosters, first = [], 0
    for index in (viewpoint.near, 1 - viewpoint.near):
        side, members = view.sides[index], []
        actives = side.actives
        for slot, each in enumerate(side.team):
            if each is None:
                members.append(Member(first + slot))
                continue
            card, is_out = (cards_url, index, slot), slot in actives
            looks = viewpoint.world, each.species, each.shiny
            status = (each.status, each.status_id) if each.percent else ("Fainted", "out")
            members.append(
                Member(first + slot, card, is_out, looks, each.name, each.percent, *status)
            )
        rosters.append(Roster(viewpoint.place_of(index), members))
        first = len(members)
    return rosters
