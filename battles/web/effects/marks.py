"""What is drawn on and around a Pokémon for as long as it lasts. See `field-marks.css`."""

from battles.engine.views import PokemonView, SideView

_VOLATILES = {
    "substitute", "confusion", "attraction", "leech_seed", "ingrain", "curse", "nightmare", "bound",
    "airborne", "underground", "underwater", "burn", "poison", "freeze", "life", "resistance",
}  # fmt: skip
_SCREENS = ("reflect", "light_screen", "safeguard", "mist")
_SAME_AS = {"burn": "brn", "poison": "psn", "freeze": "frz"}


def marks_of(side: SideView, pokemon: PokemonView) -> list[str]:
    marks = [screen for screen in _SCREENS if screen in side.conditions]
    marks += ["spikes"] * side.conditions.get("spikes", 0)
    if pokemon.percent:
        marks += [pokemon.status_id] if pokemon.status_id else []
        marks += [_SAME_AS.get(each, each) for each in pokemon.volatiles if each in _VOLATILES]
    return marks
