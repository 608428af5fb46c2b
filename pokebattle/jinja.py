"""Jinja, for the battle screen's parts alone: every turn renders them, and it is much faster."""

from typing import Any

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from jinja2 import Environment

from pokebattle.templatetags import ui


def environment(**options: Any) -> Environment:
    jinja = Environment(trim_blocks=True, lstrip_blocks=True, **options)
    jinja.globals = {"django_template": _django_template}
    for helper in (ui.health_bar, ui.icon, ui.sheet_heading, ui.type_chip):
        jinja.filters[helper.__name__] = helper
    return jinja


def _django_template(name: str, **context: Any) -> SafeString:
    return render_to_string(name, context)
