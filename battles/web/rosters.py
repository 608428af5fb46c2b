"""Both teams as icons. Every turn sends all twelve to each viewer, so each is built only once."""

from functools import lru_cache
from typing import NamedTuple

from django.utils.html import format_html
from django.utils.safestring import SafeString

from battles.engine.views import PokemonView, View
from battles.web.layout import Vantage
from pokedex.pictures.links import picture_url

_UNSEEN = SafeString('<a class="unseen"><i role="img" aria-label="Not seen yet"></i></a>')


class Roster(NamedTuple):
    place: str
    members: list[SafeString]


class _Icon(NamedTuple):
    picture: str
    name: str
    percent: int
    status: str
    status_id: str


def rosters_of(vantage: Vantage, view: View, cards_url: str) -> list[Roster]:
    """Each icon is a link to its card on the page at `cards_url`."""
    rosters = []
    for index in (vantage.near, 1 - vantage.near):
        side = view.sides[index]
        members = [
            _link(f"{cards_url}#pokemon-{index}-{slot}", _icon(vantage, each), slot == side.active)
            if each
            else _UNSEEN
            for slot, each in enumerate(side.team)
        ]
        rosters.append(Roster(vantage.place_of(index), members))
    return rosters


def _icon(vantage: Vantage, pokemon: PokemonView) -> _Icon:
    picture = picture_url(vantage.world, pokemon.species, shiny=pokemon.shiny)
    status = (pokemon.status, pokemon.status_id) if pokemon.percent else ("Fainted", "out")
    return _Icon(picture, pokemon.name, pokemon.percent, *status)


@lru_cache(maxsize=8192)
def _link(url: str, icon: _Icon, active: bool) -> SafeString:
    return format_html(
        '<a href="{}" class="{}{}" aria-label="{}"><img src="{}" alt="">'
        '<progress class="bar {}" max="100" value="{}" aria-hidden="true"></progress></a>',
        url,
        icon.status_id,
        " active" if active else "",
        ", ".join(filter(None, (icon.name, f"{icon.percent}%", icon.status))),
        icon.picture,
        "high" if icon.percent > 50 else "mid" if icon.percent > 20 else "low",
        icon.percent,
    )
