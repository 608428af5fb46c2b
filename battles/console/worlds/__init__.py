"""Each world's menus and words in the console, by the world's key."""

from battles.console.worlds.base import ConsoleMenus
from pokedex.worlds.registry import for_each_world

CONSOLE_MENUS: dict[str, ConsoleMenus] = for_each_world(__name__, "MENUS")
