"""Loads what every battle needs before the port opens, so that the first crowd does not wait."""

from contextlib import suppress

from django.template import engines
from django.template.loader import get_template
from django.urls import reverse

from pokedex.dex import DexError
from pokedex.snapshots import current_dex


def warm_up() -> None:
    reverse("pokedex:index")
    get_template("battles/battle.html", using="django")
    jinja = engines["jinja2"].env  # type: ignore[attr-defined]
    for name in jinja.list_templates():
        jinja.get_template(name)
    # The server must start all the same, so that the admin can mend the data.
    with suppress(DexError):
        current_dex("gen3")
