"""The log's lines, each with what `playback.js` needs to play it on the field."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import starmap
from typing import NamedTuple

from markupsafe import Markup, escape

from battles.engine.events import Event
from battles.engine.rulesets import RULESETS
from battles.engine.wording import COMMON_CALLOUTS
from battles.session.viewer_state import Line
from battles.web.effects.events import ACTIONS, EFFECTS
from battles.web.effects.moves import UNKNOWN_MOVE, effect_of
from battles.web.layout import Viewpoint, health_figure
from pokedex.dex import slug_of
from pokedex.pictures.links import picture_url


class LogEntry(NamedTuple):
    text: str
    kind: str
    is_action: bool
    """Only these have a row in a phone's log."""
    data: dict[str, object]
    """The line's `data-` attributes."""


def paragraphs(entries: Iterable[LogEntry]) -> Markup:
    """Not in a template, where the dozen lines of a turn took a sixth of its rendering."""
    html: list[str] = []
    for text, kind, is_action, data in entries:
        html += "<p", _attribute("kind", kind), ' class="action"' * is_action
        html += *starmap(_attribute, data.items()), ">", _escaped(text)
        # What the HP bar shows, for those who hear the log.
        hp = data.get("hp")
        if text and hp and not (hp == 100 and "picture" in data):
            html.append(f'<span class="visually-hidden"> {hp}% left.</span>')
        html.append("</p>\n")
    return Markup("".join(html))


@lru_cache(maxsize=4096)
def _attribute(name: str, value: object) -> str:
    return f' data-{name}="{escape(value)}"'


@lru_cache(maxsize=4096)
def _escaped(text: str) -> str:
    return str(escape(text))


def log_entries(viewpoint: Viewpoint, lines: Iterable[Line]) -> list[LogEntry]:
    ruleset, entries = RULESETS[viewpoint.world], []
    move: dict[str, object] | None = None
    first_outcome = ""
    for text, event in lines:
        kind = event.kind
        words = ruleset.callouts.get(kind) or COMMON_CALLOUTS.get(kind, "")
        status = ruleset.statuses.get(kind)
        data: dict[str, object] = {"effect": "bench"}
        if not (event.pokemon and event.pokemon.position is None):
            data = _particulars(viewpoint, event)
            if callout := words.format(what=event.what, amount=event.amount) or status:
                data["callout"] = callout
            if status is not None:
                data |= {"name": event.name, "status": status}
        if kind in ACTIONS or kind == "turn":
            move, first_outcome = data if kind == "move" else None, ""
        elif move and "callout" in data and not event.cause:
            # The move's row has room for two words on what came of it. A narrow screen cuts off
            # its end, so the last, which is usually the damage, leads.
            move["outcome"] = " · ".join(filter(None, [str(data["callout"]), first_outcome]))
            first_outcome = first_outcome or str(data["callout"])
        entries.append(LogEntry(text, kind, kind in ACTIONS, data))
    return entries


def _particulars(viewpoint: Viewpoint, event: Event) -> dict[str, object]:
    # A kind that a later release has dropped can still be in a stored log.
    data: dict[str, object] = {"effect": EFFECTS.get(event.kind, "bench")}
    if event.side is not None:
        data["place"] = viewpoint.place_of(event.side)
    if event.pokemon and event.pokemon.position:
        data["position"] = event.pokemon.position
    if event.hp is not None:
        data["hp"] = event.hp
        if event.exact_hp:
            data["figure"] = health_figure(*event.exact_hp)
    match event.kind:
        case "move":
            move = viewpoint.dex.moves.get(_slug_of(event)) if viewpoint.dex else None
            data["move"] = " ".join(map(str, effect_of(move) if move else UNKNOWN_MOVE))
            if (
                (at := event.target)
                and at != event.pokemon
                and (at.position or at.side == event.side)
            ):
                data["target"] = f"{viewpoint.place_of(at.side)} {at.position}"
        case "enter" | "form":
            shiny, back = bool(event.details and event.details.shiny), event.side == viewpoint.near
            data["picture"] = picture_url(viewpoint.world, event.what, back=back, shiny=shiny)
            data |= {"name": event.name, "cry": viewpoint.cry_of(event.what)}
            if event.pokemon:
                data["slot"] = event.pokemon.slot
            if shiny:
                data["shiny"] = ""
        case "throw":
            data |= {"shakes": event.amount, "ball": event.subject.id if event.subject else ""}
        case "win" if viewpoint.viewer not in (None, event.side):
            data["effect"] = "lose"
    return data


def _slug_of(event: Event) -> str:
    """Events stored by 1.0 have only the name."""
    return event.subject.id if event.subject else slug_of(event.what)
