"""The name and face that each of the computer's levels goes by."""

from typing import NamedTuple

from pokedex.dex.art import ComputerPortrait


class Persona(NamedTuple):
    level: str
    name: str
    face: ComputerPortrait
    motto: str
    """How it plays, in its own words."""


PERSONAS = {
    persona.level: persona
    for persona in (
        Persona("random", "Tumble", "dice", "I have no plan, so you can’t guess it!"),
        Persona("easy", "Sprout", "sprout", "I pick my biggest move. Is there more to it?"),
        Persona("normal", "Ratchet", "cog", "I have read the manual. Both volumes."),
        Persona("hard", "Nemesis", "visor", "I have played this battle already. Go on."),
        Persona("expert", "Oracle", "prism", "Take your time. I will be using it too."),
    )
}
