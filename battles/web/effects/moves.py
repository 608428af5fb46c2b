"""A move's effect follows from its data, so a host's own move looks like what it is."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from pokedex.dex.records import Move
from pokedex.worlds.elemental.records import Skill
from pokedex.worlds.gen3.records import Gen3Move
from pokedex.worlds.supemon.records import SupemonMove

Manner = Literal["contact", "projectile", "beam", "wave", "self", "status"]

VARIANTS: dict[Manner, dict[str, str]] = {
    "contact": {
        "punch": r"punch|chop|uppercut|hammer|mash|smash|break|thrust|slap|pound|knock",
        "kick": r"kick|stomp",
        "bite": r"bite|fang|crunch|clamp|grip|guillotine|\bnip",
        "slash": r"slash|scratch|cut|claw|swipe|blade|wing|\bace|whip|lash|tail",
        "jab": r"horn|peck|needle|drill|jab|leech",
        "squeeze": r"bind|wrap|constrict",
    },
    "beam": {"ray": r"beam|ray|pump|cannon|gun|breath|thrower|purge|spout|shock|bolt|rage|shade"},
    "wave": {
        "sound": r"voice|roar|snore|sonic",
        "vortex": r"spin|whirl|twister|gust|maelstrom|sand tomb",
        "quake": r"quake|tremor|magnitude|fissure",
        "storm": r"wind|storm|snow|squall|cold|freeze|\bair\b|breeze|smog|heat|wildfire",
        "ripple": r"wave|pulse|confusion|sensory|tide|breaker",
    },
    "projectile": {
        "lob": r"ball|bomb|throw|sludge|present|acid|boulder|bone|zooka",
        "downpour": r"slide|tomb|rain|fall|draft|eruption",
        "volley": r"seed|leaf|bubble|ember|pay day|coals|grit",
    },
    "status": {
        "powder": r"powder|spore|dust|scent",
        "gaze": r"leer|glare|look|face|stare|sight|hypnosis|reader|lock-on|sleuth",
        "charm": r"kiss|charm|attract|tickle|flatter|tears|tail whip|encore",
        "taunt": r"taunt|swagger|torment|spite",
        "cloud": r"gas|smoke|sand|yawn|whirlwind",
        "thread": r"web|string|block",
        "song": r"sing|song|whistle|lullaby",
    },
    "self": {
        "shield": r"harden|defen[cs]e|barrier|withdraw|armou?r|protect|detect|shell|coat|guard",
        "dance": r"dance|agility|howl|drum",
    },
}
"""Words in a move's name that say how it is made. The first to match counts."""
PLAIN: dict[Manner, str] = {
    "contact": "tackle",
    "projectile": "shot",
    "beam": "ray",
    "wave": "ripple",
    "self": "aura",
    "status": "hex",
}
FAMOUS: dict[str, Manner] = {
    "blizzard": "wave",
    "crosschop": "contact",
    "doubleteam": "self",
    "dragondance": "self",
    "earthquake": "wave",
    "explosion": "wave",
    "fireblast": "projectile",
    "flamethrower": "beam",
    "hydropump": "beam",
    "hyperbeam": "beam",
    "icebeam": "beam",
    "metronome": "self",
    "psychic": "wave",
    "quickattack": "contact",
    "razorleaf": "projectile",
    "rockslide": "projectile",
    "seismictoss": "contact",
    "shadowball": "projectile",
    "solarbeam": "beam",
    "splash": "self",
    "surf": "wave",
    "swift": "projectile",
    "swordsdance": "self",
    "thunder": "beam",
    "thunderbolt": "beam",
    "triattack": "beam",
}
"""Moves with an effect of their own, which has their slug for its name."""
_LOOKALIKES = {
    "ancientpower": "rockslide",
    "blastburn": "fireblast",
    "extremespeed": "quickattack",
    "magicalleaf": "razorleaf",
    "muddywater": "surf",
    "overheat": "flamethrower",
    "petaldance": "razorleaf",
    "sacredfire": "fireblast",
    "selfdestruct": "explosion",
}
_BODILY_TYPES = {None, "normal", "fighting", "dark", "steel"}
_WEAK, _STRONG = 50, 90


class MoveEffect(NamedTuple):
    name: str
    manner: Manner
    type: str
    force: int
    """1, 2 or 3: how large it is drawn."""


UNKNOWN_MOVE = MoveEffect("tackle", "contact", "normal", 2)


@lru_cache(maxsize=2048)
def effect_of(move: Move) -> MoveEffect:
    power = move.damage * 10 if isinstance(move, SupemonMove) else getattr(move, "power", 0)
    force = 1 if 0 < power < _WEAK else 3 if power >= _STRONG else 2
    slug = _LOOKALIKES.get(move.slug, move.slug)
    manner, name = (FAMOUS[slug], slug) if slug in FAMOUS else _by_rules(move) or _by_name(move)
    if not name:
        name = _variant(manner, move) or PLAIN[manner]
    return MoveEffect(name, manner, move.type or "normal", force)


def _by_rules(move: Move) -> tuple[Manner, str] | None:
    """What a world's own fields settle: the manner, and perhaps the variant."""
    match move:
        case Gen3Move():
            return _by_gen3_rules(move)
        case Skill(kind="defence"):
            return "self", "shield" if move.resistance_bonus else "mend"
        case Skill(power=0) | SupemonMove(damage=0, target="foe"):
            return "status", ""
        case SupemonMove(target="self"):
            return "self", ""
        case Skill(reach="deck"):
            return "wave", ""
    return None


def _by_gen3_rules(move: Gen3Move) -> tuple[Manner, str] | None:
    if move.category == "status":
        if "sound" in move.flags:
            return "status", _variant("status", move) or "sound"
        if move.target in ("foe", "foe_side"):
            return "status", "scatter" if move.special in ("spikes", "leech_seed") else ""
        if move.target == "field":
            return "self", "summon"
        heals = move.heal_percent or move.special in ("rest", "weather_heal", "wish", "swallow")
        return "self", "mend" if heals else "shield" if move.target == "own_side" else ""
    if "contact" in move.flags:
        return "contact", ""
    if move.drain_percent:
        return "beam", "drain"
    if "sound" in move.flags:
        return "wave", "sound"
    return ("projectile", "volley") if move.max_hits > 1 else None


def _by_name(move: Move) -> tuple[Manner, str]:
    # Gen 3 says which moves make contact; elsewhere the name and the type have to.
    may_touch = not isinstance(move, Gen3Move)
    for manner in ("contact", "beam", "wave", "projectile"):
        if (may_touch or manner != "contact") and (variant := _variant(manner, move)):
            return manner, variant
    touches = move.type in _BODILY_TYPES or re.search("rush|strike|dive", move.name.lower())
    return "contact" if may_touch and touches else "projectile", ""


def _variant(manner: Manner, move: Move) -> str:
    name = move.name.lower()
    return next((each for each, words in VARIANTS[manner].items() if re.search(words, name)), "")
