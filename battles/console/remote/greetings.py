"""How a remote console's connection begins and ends."""

from msgspec import Struct

PATH = "/ws/console/"
VERSION = 1
"""Rises whenever a message changes so that the other end could not read it."""


class Hello(Struct, tag=True):
    version: int
    name: str = ""
    password: str = ""
    world: str = ""
    has_colour: bool = True


class Welcome(Struct, tag=True):
    pass


class Goodbye(Struct, tag=True):
    refusal: str = ""
