"""Each world's script, by the world's key."""

from battles.console.worlds import classic, elemental, gen3, supemon
from battles.console.worlds.script import Script

SCRIPTS: dict[str, Script] = {
    each.SCRIPT.world: each.SCRIPT for each in (gen3, classic, elemental, supemon)
}
