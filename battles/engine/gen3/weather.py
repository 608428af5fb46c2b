"""Rain, sun, sand and hail."""

from collections.abc import Sequence

from battles.engine.events import NOTHING, Event, Mention
from battles.engine.gen3.health import hurt
from battles.engine.gen3.state import BattleState, Pokemon

WEATHER_WORDS = {"rain": "Rain", "sun": "Harsh sunlight", "sand": "Sandstorm", "hail": "Hail"}
WEATHER_TYPES = {"rain": "water", "sun": "fire", "sand": "rock", "hail": "ice"}
DAMAGE_FACTORS: dict[tuple[str, str | None], float] = {
    ("rain", "water"): 1.5,
    ("rain", "fire"): 0.5,
    ("sun", "fire"): 1.5,
    ("sun", "water"): 0.5,
}
_SHELTERED_TYPES = {"sand": {"rock", "ground", "steel"}, "hail": {"ice"}}


def start_weather(
    battle: BattleState, source: Pokemon, weather: str, turns: int, cause: Mention = NOTHING
) -> None:
    battle.weather, battle.weather_turns = weather, turns
    battle.say(f"{weather}_began", source, cause=cause)
    notice_weather(battle)


def notice_weather(battle: BattleState) -> None:
    for pokemon in battle.actives:
        if pokemon.hp:
            pokemon.ability.on_weather_change(battle, pokemon)


def pass_weather(battle: BattleState, order: Sequence[Pokemon]) -> None:
    weather = battle.weather
    if battle.weather_turns:
        battle.weather_turns -= 1
        if not battle.weather_turns:
            battle.weather = ""
            battle.events.append(Event(f"{weather}_ended"))
            notice_weather(battle)
            return
    battle.events.append(Event(f"{weather}_continues"))
    if weather in _SHELTERED_TYPES and battle.felt_weather():
        for pokemon in order:
            if not _is_sheltered(pokemon, weather):
                hurt(battle, pokemon, pokemon.max_hp // 16, f"{weather}_damage")


def _is_sheltered(pokemon: Pokemon, weather: str) -> bool:
    return (
        not _SHELTERED_TYPES[weather].isdisjoint(pokemon.types)
        or pokemon.volatile.hiding in ("underground", "underwater")
        or (weather == "sand" and pokemon.ability.blocks_sand)
    )
