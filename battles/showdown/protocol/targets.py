"""How the protocol speaks of a move's targets in doubles."""

from pokedex.worlds.gen3.records import Gen3Move

AIMS = {"-1": 0, "1": 1, "+1": 1, "-2": 2, "2": 3, "+2": 3}
"""The places that a choice names, as the first side counts them."""

_BY_REACH = {
    "foes": "allAdjacentFoes", "all": "allAdjacent", "foe": "randomNormal", "self": "self",
    "own_side": "allySide", "foe_side": "foeSide", "field": "all",
}  # fmt: skip
_BY_SPECIAL = {
    "helping_hand": "adjacentAlly", "heal_bell": "allyTeam", "counter": "scripted",
    "mirror_coat": "scripted", "curse": "self",
}  # fmt: skip
# It makes no difference with two a side, but strict clients check it.
_FAR_REACHING = {
    "aerialace", "aeroblast", "bounce", "drillpeck", "fly", "gust", "peck", "skyattack",
    "waterpulse", "wingattack",
}  # fmt: skip


def target_of(move: Gen3Move | None, *, is_aimed: bool) -> str:
    if move is None or is_aimed:
        return "any" if move and move.slug in _FAR_REACHING else "normal"
    return _BY_SPECIAL.get(move.special) or _BY_REACH[move.spread or move.target]
