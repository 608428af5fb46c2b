"""Jinja, for the battle screen's parts alone: every turn renders them, and it is much faster."""

from typing import Any

from jinja2 import Environment

from battles.web.parts import each
from pokebattle.templatetags import ui


def environment(**options: Any) -> Environment:
    jinja = Environment(trim_blocks=True, lstrip_blocks=True, **options)
    for helper in (each, ui.face, ui.health_bar, ui.icon, ui.sheet_heading, ui.type_chip):
        jinja.filters[helper.__name__] = helper
    return jinja
