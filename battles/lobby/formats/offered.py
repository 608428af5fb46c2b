"""The formats on offer."""

import json
from typing import Any

from django.apps.registry import Apps
from django.conf import settings

from battles.lobby.models import Format
from common.database.prepared import Prepared
from common.errors import RefusedError


def add_bundled_formats(apps: Apps, using: str, **_: Any) -> None:
    """Adds those that are missing, and never touches one that the host may have edited."""
    try:
        formats = apps.get_model("lobby", "Format").objects.using(using)
    except LookupError:
        return
    for fields in json.loads((settings.FIXTURES_DIR / "formats.json").read_bytes()):
        formats.get_or_create(slug=fields["slug"], defaults=fields)


_offered = Prepared(
    lambda world: Format.objects.filter(world=world, offered=True).values_list(), str
)


def formats_of(world: str) -> list[Format]:
    return _offered.objects(world)


def offered_format(world: str, slug: str) -> Format:
    if found := next((one for one in formats_of(world) if one.slug == slug), None):
        return found
    raise RefusedError("That format is not on offer.")
