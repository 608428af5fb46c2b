"""What a Pokémon can do besides damage, read from effects and never from names."""

from collections.abc import Iterator

from battles.engine.gen3.definitions import Move
from battles.engine.gen3.state import Pokemon
from battles.engine.gen3.switching import is_grounded

_BY_EFFECTS = {
    "recovers": "weather_heal wish",
    "rests": "rest",
    "talks": "sleep_talk snore",
    "cures": "heal_bell refresh natural_cure shed_skin",
    "protects": "protect",
    "substitutes": "substitute",
    "seeds": "leech_seed",
    "slp": "yawn",
    "atk": "curse",
    "def": "curse",
    "spe": "speed_boost",
    "drums": "belly_drum",
    "lays_spikes": "spikes",
    "spins": "rapid_spin",
    "phazes": "force_switch",
    "hazes": "haze perish_song",
    "passes": "baton_pass",
    "explodes": "self_destruct",
    "bonds": "destiny_bond",
    "counters": "counter",
    "mirrors": "mirror_coat",
    "disrupts": "encore taunt trick knock_off",
    "traps": "mean_look shadow_tag arena_trap magnet_pull",
    "pursues": "pursuit",
    "screens": "reflect light_screen",
    "calls_weather": "rain_dance sunny_day drizzle drought",
    "brings_sand": "sand_stream",
    "punches": "focus_punch",
    "reverses": "flail endeavor endure",
    "intimidates": "intimidate",
    "loafs": "truant",
    "leftovers": "leftovers",
    "banded": "choice_band",
    "berry": "cure",
    "pinch": "pinch_stat",
}
_TRAITS_OF = {
    effect: [trait for trait, effects in _BY_EFFECTS.items() if effect in effects.split()]
    for effect in " ".join(_BY_EFFECTS.values()).split()
}
_CONDITIONS = {"slp": "slp", "tox": "tox", "psn": "tox", "par": "par", "brn": "brn", "frz": "slp"}
_STATS = ("atk", "def", "spa", "spd", "spe")
_OTHERS = ("grounded", "sandproof", "burnproof", "physical", "priority")

TRAITS = tuple(dict.fromkeys((*_BY_EFFECTS, *_CONDITIONS.values(), *_STATS, *_OTHERS)))


def traits_of(pokemon: Pokemon) -> list[float]:
    """How strongly it has each of `TRAITS`, from 0 to about 2."""
    traits = dict.fromkeys(TRAITS, 0.0)
    for trait, strength in _found_in(pokemon):
        traits[trait] = max(traits[trait], strength)
    return list(traits.values())


def _found_in(pokemon: Pokemon) -> Iterator[tuple[str, float]]:
    ability, attacks = pokemon.ability, [move for move in pokemon.moves if move.is_attack]
    specials = (move.record.special for move in pokemon.moves)
    for effect in (*specials, ability.record.effect, pokemon.item.record.held_effect):
        yield from ((trait, 1) for trait in _TRAITS_OF.get(effect, ()))
    for move in pokemon.moves:
        yield from _parts_of(move)
    yield "grounded", is_grounded(pokemon)
    yield "sandproof", ability.blocks_sand or bool({"rock", "ground", "steel"} & {*pokemon.types})
    yield "burnproof", ability.ignores_burn
    yield "physical", sum(move.physical for move in attacks) / max(1, len(attacks))
    yield "priority", any(move.priority > 0 for move in attacks)


def _parts_of(move: Move) -> Iterator[tuple[str, float]]:
    if move.record.heal_percent:
        yield "recovers", move.record.heal_percent / 50
    for effect in move.record.effects:
        chance = (effect.chance or 100) * (move.accuracy or 100) / 10_000
        if effect.target == "self" and effect.stat in _STATS:
            yield effect.stat, chance * min(2, effect.stages)
        elif effect.target == "foe" and effect.condition in _CONDITIONS:
            yield _CONDITIONS[effect.condition], chance
