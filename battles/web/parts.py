"""Renders the battle screen's parts: in Jinja, since every turn renders them for every viewer."""

from collections.abc import Callable, Hashable, Iterable
from functools import cache, lru_cache
from typing import Any

from django.template import engines
from django.template.loader import render_to_string
from markupsafe import Markup

_KEPT = {"menu": 2048}
"""Of each macro's pieces, where that is not 256: enough for the buttons of 200 battles."""


def render_part(name: str, screen: Any, *, oob: bool = False, csrf_token: Any = "") -> str:
    """`screen` is a `Screen` or a `Replay`."""
    if name == "controls" and screen.viewer_state.finished:
        # The result card is shown once, and is made of its mode's Django templates.
        context = {"screen": screen, "viewer_state": screen.viewer_state}
        return render_to_string(
            "battles/result.html", {**context, "oob": oob, "csrf_token": csrf_token}, using="django"
        )
    return macro(name, name)(screen, oob)


@cache
def macro(file: str, name: str) -> Callable[..., Markup]:
    jinja = engines["jinja2"].env  # type: ignore[attr-defined]
    found: Callable[..., Markup] = getattr(jinja.get_template(f"{file}.jinja").module, name)
    return found


def each(items: Iterable[Hashable], file: str, name: str) -> Markup:
    """A macro for each item. Most of a screen is as it was last turn, and is not rendered again."""
    return Markup("".join(map(_pieces(file, name), items)))


@cache
def _pieces(file: str, name: str) -> Callable[[Hashable], str]:
    return lru_cache(_KEPT.get(file, 256))(macro(file, name))
