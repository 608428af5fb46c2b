"""Moves that take more than one turn, during which the only choice is `continue`."""

from typing import Literal

from battles.engine.gen3.conditions import cure, inflict
from battles.engine.gen3.damage import attack_damage
from battles.engine.gen3.definitions import Move
from battles.engine.gen3.hitting import aim
from battles.engine.gen3.state import BattleState, Pokemon, Volatile
from battles.engine.gen3.stats import shift_stage
from battles.engine.gen3.targeting import random_foe


class TwoTurn(Move, effect="two_turn"):
    def can_be_drawn(self, battle: BattleState, user: Pokemon) -> bool:
        return user.volatile.lock is not None

    def begin(self, battle: BattleState, user: Pokemon, foe: Pokemon) -> Move | None:
        if user.volatile.lock:
            user.volatile.unlock()
            return self
        user.volatile.lock_into(self, 2)
        self._prepare(battle, user)
        return None

    def _prepare(self, battle: BattleState, user: Pokemon) -> None:
        battle.say("charging", user, self.mention)

    def on_interrupt(self, user: Pokemon) -> None:
        user.volatile.unlock()


class Hiding(TwoTurn):
    place: Literal["airborne", "underground", "underwater"] = "airborne"

    def _prepare(self, battle: BattleState, user: Pokemon) -> None:
        user.volatile.hiding = self.place
        battle.say(self.place, user)


class Fly(Hiding, effect="fly"):
    place = "airborne"


class Bounce(Fly, effect="bounce"):
    is_punished_in_power = True


class Dig(Hiding, effect="dig"):
    place = "underground"


class Dive(Hiding, effect="dive"):
    place = "underwater"


class SkullBash(TwoTurn, effect="skull_bash"):
    def _prepare(self, battle: BattleState, user: Pokemon) -> None:
        super()._prepare(battle, user)
        shift_stage(battle, user, "def", 1)


class SolarBeam(TwoTurn, effect="solar_beam"):
    def can_be_drawn(self, battle: BattleState, user: Pokemon) -> bool:
        return battle.felt_weather() == "sun" or super().can_be_drawn(battle, user)

    def begin(self, battle: BattleState, user: Pokemon, foe: Pokemon) -> Move | None:
        if battle.felt_weather() == "sun" and not user.volatile.lock:
            return self
        return super().begin(battle, user, foe)

    def own_damage(self, battle: BattleState, user: Pokemon, target: Pokemon, hit: int) -> int:
        dimmed = battle.felt_weather() not in ("", "sun")
        return attack_damage(battle, user, target, self, self.power // 2 if dimmed else self.power)


class Recharge(Move, effect="recharge"):
    def after_strike(self, battle: BattleState, user: Pokemon) -> None:
        user.volatile.lock_into(self, 2)
        user.volatile.recharging = True


class Rampage(Move, effect="rampage"):
    """`lock_count` is the turns of fury left. The lock lasts only while every turn's hit lands."""

    picks_own_target = True

    def after_strike(self, battle: BattleState, user: Pokemon) -> None:
        volatile = user.volatile
        if not volatile.lock:
            volatile.lock_into(self, 2, battle.luck.number("rampage_turns", 2, 3))
        elif volatile.lock_count > 1:
            volatile.lock_turns = 2

    def blank_lock(self, volatile: Volatile) -> None:
        volatile.lock_count = 1

    def on_protect(self, user: Pokemon) -> None:
        if user.volatile.lock_count > 1:
            user.volatile.lock_turns = 2

    def on_turn_end(self, battle: BattleState, user: Pokemon) -> None:
        volatile = user.volatile
        volatile.lock_turns -= 1
        if not volatile.lock_turns:
            ran_its_course = volatile.lock_count <= 1
            volatile.unlock()
            if ran_its_course:
                inflict(battle, user, "confusion", user)
        elif user.status == "slp":
            volatile.unlock()
        else:
            volatile.lock_count -= 1


class Rollout(Move, effect="rollout"):
    """`lock_count` is the hits made."""

    def own_damage(self, battle: BattleState, user: Pokemon, target: Pokemon, hit: int) -> int:
        volatile = user.volatile
        power = self.power << (volatile.lock_count + volatile.curled)
        if user.status != "slp":
            hits = volatile.lock_count + 1
            volatile.lock_into(self, 2 if hits < 5 else 1, hits)
        return attack_damage(battle, user, target, self, power)


class Uproar(Move, effect="uproar"):
    picks_own_target = True

    def after_strike(self, battle: BattleState, user: Pokemon) -> None:
        for pokemon in battle.actives:
            if pokemon.status == "slp" and pokemon.hp:
                cure(battle, pokemon, "slp", self.of(user))
        if not user.volatile.lock:
            user.volatile.lock_into(self, battle.luck.number("uproar_turns", 2, 5))
            user.volatile.uproar = True
            battle.say("uproar_began", user)

    def blank_lock(self, volatile: Volatile) -> None:
        volatile.lock_turns = 2

    def on_turn_end(self, battle: BattleState, user: Pokemon) -> None:
        super().on_turn_end(battle, user)
        battle.say("uproar_continues" if user.volatile.uproar else "uproar_ended", user)


class Bide(Move, effect="bide"):
    """`lock_count` is the damage stored. On its release, twice that is its `power`."""

    def takes_over(self, battle: BattleState, user: Pokemon) -> bool:
        volatile, stored = user.volatile, user.volatile.lock_count
        if volatile.lock_turns > 1:
            battle.say("biding", user)
            return True
        volatile.unlock()
        battle.say("bide_released", user)
        if stored:
            provokers = (each for each in battle.others_than(user) if each.bit == volatile.provoker)
            target = next(provokers, None) or random_foe(battle, user)
            aim(battle, user, target, self.but(power=2 * stored))
        else:
            battle.say("fail", user)
        return True

    def apply(self, battle: BattleState, user: Pokemon, target: Pokemon) -> None:
        if target is user:
            user.volatile.lock_into(self, 3)
            battle.say("biding", user)

    def own_damage(self, battle: BattleState, user: Pokemon, target: Pokemon, hit: int) -> int:
        return self.power

    def blank_lock(self, volatile: Volatile) -> None:
        volatile.lock_count = min(1, volatile.lock_count)

    def on_damage(self, user: Pokemon, damage: int) -> None:
        user.volatile.lock_count += damage

    def on_interrupt(self, user: Pokemon) -> None:
        user.volatile.unlock()
