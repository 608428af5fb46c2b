"""The imported sprites, which every world finds by a species' slug."""

import os
from dataclasses import dataclass
from pathlib import Path

from django.conf import settings

from pokedex.dex import bundled_dex
from pokedex.pictures.images import PictureError, decode_picture
from pokedex.pictures.links import POSES
from pokedex.pictures.sprite_sources import LAYOUT, MAX_SPRITE_BYTES, SpriteError, read_source
from pokedex.worlds.gen3 import Gen3World

_SOURCE_FOLDERS = dict(zip(POSES, ("", "back/", "shiny/", "back/shiny/"), strict=True))


@dataclass(frozen=True)
class SpriteCount:
    stored: int
    wanted: int
    damaged: list[str]


def sprite_path(slug: str, pose: str) -> Path:
    return settings.SPRITES_DIR / pose / f"{slug}.gif"


def sprites_present() -> bool:
    """Whether an import has run to its end. One that was cut short does not count."""
    return _marker().exists()


def import_sprites(source: str | None) -> SpriteCount:
    wanted = _wanted()
    stored, damaged = set(), []
    for name, data in read_source(source, wanted):
        if _is_sprite(data):
            _store(wanted[name], data)
            stored.add(name)
        else:
            damaged.append(name)
    if not stored:
        raise SpriteError(f"Found no sprites there. They are GIFs such as {LAYOUT}1.gif.")
    _marker().touch()
    return SpriteCount(len(stored), len(wanted), damaged)


def _marker() -> Path:
    return settings.SPRITES_DIR / "imported"


def _wanted() -> dict[str, Path]:
    """Where each file of a source goes. Sources name them by number, as in `386-speed.gif`."""
    wanted = {}
    for species in bundled_dex(Gen3World(), settings.FIXTURES_DIR).species.values():
        form = f"-{species.slug.removeprefix(species.form_of)}" if species.form_of else ""
        for pose, folder in _SOURCE_FOLDERS.items():
            wanted[f"{folder}{species.number}{form}.gif"] = sprite_path(species.slug, pose)
    return wanted


def _is_sprite(data: bytes) -> bool:
    try:
        decode_picture(data, ("GIF",))
    except PictureError:
        return False
    return len(data) <= MAX_SPRITE_BYTES


def _store(path: Path, data: bytes) -> None:
    # The server may be reading, so a file appears whole or not at all.
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_suffix(f".{os.getpid()}.part")
    partial.write_bytes(data)
    partial.replace(path)
