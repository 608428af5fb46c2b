"""Jinja, for the battle screen's parts alone: every turn renders them, and it is much faster."""

from typing import Any

from jinja2 import Environment

from battles.web.log import paragraphs
from battles.web.parts import each
from pokebattle.templatetags import ui


class _Environment(Environment):
    # Jinja's own would also try `a["b"]` for `a.b`, and hide a misspelling. This is faster too.
    getattr = staticmethod(getattr)  # type: ignore[assignment]


def environment(**options: Any) -> Environment:
    jinja = _Environment(trim_blocks=True, lstrip_blocks=True, **options)
    pieces = ui.face, ui.health_bar, ui.icon, ui.sheet_heading, ui.type_chip
    for helper in (each, paragraphs, *pieces):
        jinja.filters[helper.__name__] = helper
    return jinja
