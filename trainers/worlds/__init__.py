"""Each world's way of owning Pokémon, by the world's key."""

from trainers.worlds.gen3 import Gen3Upbringing
from trainers.worlds.upbringing import Upbringing

UPBRINGINGS: dict[str, Upbringing] = {
    upbringing.world: upbringing for upbringing in (Gen3Upbringing(),)
}
