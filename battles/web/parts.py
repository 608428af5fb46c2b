"""Renders the battle screen's parts: in Jinja, since every turn renders them for every viewer."""

from typing import Any

from django.template.loader import render_to_string
from django.utils.safestring import SafeString


def render_part(name: str, screen: Any, *, oob: bool = False, **context: Any) -> SafeString:
    """`screen` is a `Screen` or a `Replay`."""
    context |= {"screen": screen, "viewer_state": screen.viewer_state, "oob": oob}
    if name == "controls" and screen.viewer_state.finished:
        # The result card is shown once, and is made of its mode's Django templates.
        return render_to_string("battles/result.html", context, using="django")
    return SafeString(render_to_string(f"{name}.jinja", context, using="jinja2"))
