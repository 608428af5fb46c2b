"""Pictures in the admin's lists and forms."""

import json
from typing import Any, get_args

from django.conf import settings
from django.http import HttpRequest
from django.templatetags.static import static
from django.utils.html import format_html

from pokedex.dex import art
from pokedex.models import Species
from pokedex.pictures.links import picture_url

ART_FOLDERS = {
    "portrait": "people",
    "backdrop": "backdrops",
    "terrain": "backdrops",
    "badge_picture": "badges",
    "picture": "finds",
}
"""The fields that name a drawing, and its folder in `static/art/`."""


def species_thumbnail(species: Species, query: str = "") -> str:
    return _thumbnail(picture_url(species.world, species.slug) + query, "species")


def art_thumbnail(folder: str, drawing: str | None) -> str:
    if not drawing:
        return ""
    folder = _folder_of(drawing, folder)
    return _thumbnail(static(f"art/{folder}/{drawing}.svg"), folder)


def _folder_of(drawing: str, folder: str) -> str:
    """A discovery may show a person in place of a thing."""
    return "people" if folder == "finds" and drawing not in get_args(art.Find) else folder


class ArtPreviews:
    """Marks each list of drawings for `admin.js`, which shows the one that is picked."""

    def formfield_for_choice_field(
        self, db_field: Any, request: HttpRequest, **options: Any
    ) -> Any:
        field = super().formfield_for_choice_field(db_field, request, **options)  # type: ignore[misc]
        if folder := ART_FOLDERS.get(db_field.name):
            folders = {each: _folder_of(each, folder) for each, _ in field.choices if each}
            address = f"{settings.STATIC_URL}art/"
            field.widget.attrs |= {"data-art": json.dumps(folders), "data-art-url": address}
        return field


def _thumbnail(url: str, kind: str) -> str:
    return format_html('<img class="thumbnail {}" src="{}" alt="" loading="lazy">', kind, url)
