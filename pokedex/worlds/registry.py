"""The one list of worlds, and the one way in which a layer finds its part of each."""

from importlib import import_module
from typing import Any

KEYS = ("gen3", "classic", "elemental", "supemon")


def for_each_world(package: str, name: str) -> dict[str, Any]:
    """By key, what each world's module in this package calls `name`."""
    return {key: getattr(import_module(f"{package}.{key}"), name) for key in KEYS}
