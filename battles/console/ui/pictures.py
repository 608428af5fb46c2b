"""Pokémon in half blocks, two pixels to a character, from the pictures that have been fetched."""

from functools import lru_cache
from pathlib import Path

from PIL import Image
from rich.color import Color
from rich.console import RenderableType
from rich.segment import Segment, Segments
from rich.style import Style

from pokedex.pictures.sprites import sprite_path

_OPAQUE = 110


def picture_of(
    species: str, size: int, *, back: bool = False, shiny: bool = False
) -> RenderableType:
    """`size` characters wide and half as many high. Nothing until the picture is there."""
    path = sprite_path(species, ("back" if back else "front") + "-shiny" * shiny)
    try:
        return _drawn(path, size)
    except OSError:
        return ""


@lru_cache(maxsize=256)
def _drawn(path: Path, size: int) -> Segments:
    with Image.open(path) as stored:
        figure = stored.convert("RGBA")
    figure = figure.crop(figure.getchannel("A").getbbox())
    figure.thumbnail((size, size), Image.Resampling.BOX)
    canvas = Image.new("RGBA", (size, size))
    canvas.paste(figure, ((size - figure.width) // 2, size - figure.height))
    segments: list[Segment] = []
    for y in range(0, size - 1, 2):
        segments += (_cell(_at(canvas, x, y), _at(canvas, x, y + 1)) for x in range(size))
        segments.append(Segment.line())
    return Segments(segments)


def _at(canvas: Image.Image, x: int, y: int) -> Color | None:
    red, green, blue, alpha = canvas.getpixel((x, y))  # type: ignore[misc]
    return Color.from_rgb(red, green, blue) if alpha >= _OPAQUE else None


def _cell(upper: Color | None, lower: Color | None) -> Segment:
    if upper:
        return Segment("▀", Style(color=upper, bgcolor=lower))
    return Segment("▄", Style(color=lower)) if lower else Segment(" ")
