"""Attacks of ordinary power, with a condition on their use or a consequence of it."""

from battles.engine.gen3.damage import effectiveness, full_damage, is_critical, rolled
from battles.engine.gen3.definitions import Move, Parts
from battles.engine.gen3.health import hurt, take_blow
from battles.engine.gen3.state import BattleState, Pokemon
from pokedex.worlds.gen3.records import MoveEffect, Status


class Struggle(Move, effect="struggle"):
    is_last_resort = picks_own_target = True


class FalseSwipe(Move, effect="false_swipe"):
    spares_target = True


class Pursuit(Move, effect="pursuit"):
    chases_switch = True


class FakeOut(Move, effect="fake_out"):
    def begin(self, battle: BattleState, user: Pokemon, foe: Pokemon) -> Move | None:
        return self if user.volatile.actions <= 1 else self.fail(battle, user)


class FocusPunch(Move, effect="focus_punch"):
    needs_focus = True

    def begin(self, battle: BattleState, user: Pokemon, foe: Pokemon) -> Move | None:
        if user.volatile.was_hit and battle.spots[user.place].chosen is self:
            battle.say("lost_focus", user)
            return None
        return self


class Snore(Move, effect="snore"):
    usable_asleep = True

    def begin(self, battle: BattleState, user: Pokemon, foe: Pokemon) -> Move | None:
        return self if user.status == "slp" else self.fail(battle, user)


class DreamEater(Move, effect="dream_eater"):
    ignores_ooze = True

    def affects(self, user: Pokemon, target: Pokemon) -> bool:
        return target.status == "slp" and not target.volatile.substitute


class Thunder(Move, effect="thunder"):
    def as_used_by(self, user: Pokemon, weather: str) -> Move:
        if weather in ("rain", "sun"):
            return self.but(accuracy=None if weather == "rain" else 50)
        return self


class TriAttack(Move, effect="tri_attack"):
    def begin(self, battle: BattleState, user: Pokemon, foe: Pokemon) -> Move:
        statuses: tuple[Status, ...] = ("brn", "frz", "par")
        added = MoveEffect(condition=battle.luck.pick("condition", statuses))
        return self.but(parts=(*self.parts, Parts(20, False, (added,))))


class SelfDestruct(Move, effect="self_destruct"):
    halves_defence = True

    def begin(self, battle: BattleState, user: Pokemon, foe: Pokemon) -> Move | None:
        for pokemon in (*battle.others_than(user), user):
            if pokemon.ability.blocks_explosions:
                battle.say("move_prevented", pokemon, self.mention, pokemon.show_ability())
                return None
        hurt(battle, user, user.hp, "spent")
        return self


class Crash(Move, effect="crash"):
    def after_miss(self, battle: BattleState, user: Pokemon, target: Pokemon) -> None:
        if effectiveness(self, target):
            critical = is_critical(battle, user, target, self)
            damage = rolled(battle, full_damage(battle, user, target, self, self.power, critical))
            take_blow(battle, user, min(damage, target.max_hp) // 2 or 1, "crashed")


class Rage(Move, effect="rage"):
    def after_strike(self, battle: BattleState, user: Pokemon) -> None:
        user.volatile.raging = True


class PayDay(Move, effect="pay_day"):
    def after_strike(self, battle: BattleState, user: Pokemon) -> None:
        battle.sides[user.side].money_found += 5 * user.build.level
        battle.say("coins", user)
