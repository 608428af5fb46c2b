"""Pictures in the admin's lists and forms."""

from typing import Any

from django.conf import settings
from django.http import HttpRequest
from django.templatetags.static import static
from django.utils.html import format_html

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
    return _thumbnail(static(f"art/{folder}/{drawing}.svg"), folder) if drawing else ""


class ArtPreviews:
    """Marks each list of drawings for `admin.js`, which shows the one that is picked."""

    def formfield_for_choice_field(
        self, db_field: Any, request: HttpRequest, **options: Any
    ) -> Any:
        field = super().formfield_for_choice_field(db_field, request, **options)  # type: ignore[misc]
        if folder := ART_FOLDERS.get(db_field.name):
            address = f"{settings.STATIC_URL}art/{folder}/"
            field.widget.attrs |= {"data-art": folder, "data-art-url": address}
        return field


def _thumbnail(url: str, kind: str) -> str:
    return format_html('<img class="thumbnail {}" src="{}" alt="" loading="lazy">', kind, url)
