"""A team as `/utm` sends it."""

from pokedex.dex.growth import Stats
from pokedex.worlds.gen3.hidden_power import hidden_power_of

_FIELDS, _MOVES, _IVS = 12, 4, 8


def with_fitting_ivs(packed: str) -> str:
    """Where a paste names a Hidden Power and no IVs, poke-env fills in some of another type.

    Those are taken out again, so that the team's reader picks the right ones.
    """
    return "]".join(map(_refitted, packed.split("]")))


def _refitted(pokemon: str) -> str:
    fields = pokemon.split("|")
    ivs = [each or "31" for each in fields[_IVS].split(",")] if len(fields) == _FIELDS else []
    if len(ivs) == 6 and set(ivs) == {"30", "31"}:
        given = {"hiddenpower", f"hiddenpower{hidden_power_of(Stats(*map(int, ivs))).type}"}
        named = {move for move in fields[_MOVES].split(",") if move.startswith("hiddenpower")}
        fields[_IVS] = "" if named - given else fields[_IVS]
    return "|".join(fields)
