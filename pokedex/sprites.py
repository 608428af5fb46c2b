"""The imported sprites, which every world finds by a species' slug."""

from pathlib import Path

from django.conf import settings


def sprite_path(slug: str, pose: str) -> Path:
    return settings.SPRITES_DIR / pose / f"{slug}.gif"


def sprites_present() -> bool:
    return (settings.SPRITES_DIR / "front").is_dir()
