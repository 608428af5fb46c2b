"""Pairing and standings for each kind of event. Free of Django: a player is just a seed."""

from battles.tournaments.kinds.championship import Championship
from battles.tournaments.kinds.kind import Kind
from battles.tournaments.kinds.knockout import Knockout
from battles.tournaments.kinds.swiss import Swiss

KINDS: dict[str, Kind] = {kind.key: kind for kind in (Knockout(), Championship(), Swiss())}
