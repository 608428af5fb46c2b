"""A run's perks in battle. Only a side whose entrant names one has it."""

from collections.abc import Callable

from battles.engine.events import Event
from battles.engine.gen3.conditions import inflict
from battles.engine.gen3.damage import effectiveness
from battles.engine.gen3.definitions import NO_ITEM, Move, Perk
from battles.engine.gen3.health import heal
from battles.engine.gen3.moves.field import MAX_SPIKES
from battles.engine.gen3.state import BattleState, Pokemon
from battles.engine.gen3.stats import resists_drop, shift_stage, speed_of
from battles.engine.gen3.weather import start_weather
from pokedex.dex.runs import perks as records
from pokedex.dex.runs.perks import PerkEffect

_STATUSES = {"poison": "psn", "paralyse": "par", "burn": "brn"}
_OF_POKEMON: dict[str, Callable[[BattleState, Pokemon, Pokemon], object]] = {
    "ill": lambda battle, own, foe: own.status,
    "foe_ill": lambda battle, own, foe: foe.status,
    "hurt": lambda battle, own, foe: 2 * own.hp <= own.max_hp,
    "unhurt": lambda battle, own, foe: own.hp == own.max_hp,
    "slower": lambda battle, own, foe: speed_of(battle, own) < speed_of(battle, foe),
    "boosted": lambda battle, own, foe: max(own.volatile.stages.values(), default=0) > 0,
    "weather": lambda battle, own, foe: battle.felt_weather(),
    "unevolved": lambda battle, own, foe: battle.catalogue.dex.species[own.species].evolutions,
    "empty_handed": lambda battle, own, foe: own.item is NO_ITEM,
    "bereaved": lambda battle, own, foe: not all(each.hp for each in battle.sides[own.side].team),
}
_OF_MOVE: dict[str, Callable[[Move, Pokemon, Pokemon], bool]] = {
    "weak_move": lambda move, user, target: move.power <= 60,
    "super_effective": lambda move, user, target: effectiveness(move, target) > 1,
    "resisted": lambda move, user, target: effectiveness(move, target) < 1,
    "other_type": lambda move, user, target: move.type not in user.types,
    "contact": lambda move, user, target: "contact" in move.flags,
}


class DataPerk(Perk):
    def __init__(self, record: records.Perk) -> None:
        self._take_name(record)
        self._effects = record.effects

    def damage_factor(
        self, battle: BattleState, side: int, user: Pokemon, target: Pokemon, move: Move
    ) -> float:
        attacks = side == user.side
        own, foe = (user, target) if attacks else (target, user)
        factor = 1.0
        for effect in self._effects:
            if effect.action == ("power" if attacks else "guard"):
                suits = _OF_MOVE.get(effect.condition or "")
                holds = suits(move, user, target) if suits else _holds(effect, battle, own, foe)
                if holds and effect.type in (None, move.type):
                    factor *= 1 + (effect.amount if attacks else -effect.amount) / 100
        return factor

    def at(self, moment: str, battle: BattleState, own: Pokemon) -> None:
        foe = battle.foe_of(own)
        for effect in self._effects:
            is_due = effect.moment == moment and effect.type in (None, *own.types)
            if is_due and _holds(effect, battle, own, foe):
                self._act(effect, battle, own, foe)

    def _act(self, effect: PerkEffect, battle: BattleState, own: Pokemon, foe: Pokemon) -> None:
        action, amount, cause = effect.action, effect.amount, self.mention
        stat, screens, foes = (
            effect.stat or "",
            battle.sides[own.side].screens,
            battle.sides[foe.side],
        )
        match action:
            case "heal":
                heal(battle, own, own.max_hp * amount // 100, "healed", cause)
            case "stage":
                shift_stage(battle, own, stat, amount, cause)
            case "foe_stage" if amount > 0 or not resists_drop(battle, foe, stat, loud=False):
                shift_stage(battle, foe, stat, amount, cause)
            case "poison" | "paralyse" | "burn":
                inflict(battle, foe, _STATUSES[action], own, cause=cause)
            case "focus" if not own.volatile.focused:
                own.volatile.focused = True
                battle.say("perk", own, cause)
                battle.say("focused", own)
            case "decoy" if not own.volatile.substitute:
                own.volatile.substitute = own.max_hp // 4 or 1
                battle.say("perk", own, cause)
                battle.say("substitute_made", own)
            case "rain" | "sun" | "sand" | "hail" if battle.weather != action:
                battle.say("perk", own, cause)
                start_weather(battle, own, action, amount)
            case "reflect" | "light_screen" | "safeguard" if action not in screens:
                screens[action] = amount
                battle.say("perk", own, cause)
                battle.say(f"{action}_began", own)
            case "spikes" if layers := min(amount, MAX_SPIKES - foes.spikes):
                foes.spikes += layers
                battle.say("perk", own, cause)
                battle.events += [Event("spikes_laid", foes.index)] * layers


def _holds(effect: PerkEffect, battle: BattleState, own: Pokemon, foe: Pokemon) -> bool:
    return not effect.condition or bool(_OF_POKEMON[effect.condition](battle, own, foe))
