"""Attacks whose damage owes nothing to the formula."""

from battles.engine.gen3.damage import full_damage, rolled
from battles.engine.gen3.definitions import Move
from battles.engine.gen3.state import BattleState, DelayedAttack, Pokemon


class LevelDamage(Move, effect="level_damage"):
    def own_damage(self, battle: BattleState, user: Pokemon, target: Pokemon, hit: int) -> int:
        return user.build.level


class Psywave(Move, effect="psywave"):
    def own_damage(self, battle: BattleState, user: Pokemon, target: Pokemon, hit: int) -> int:
        return user.build.level * battle.luck.number("psywave", 50, 150) // 100 or 1


class SuperFang(Move, effect="super_fang"):
    def own_damage(self, battle: BattleState, user: Pokemon, target: Pokemon, hit: int) -> int:
        return target.hp // 2 or 1


class Endeavor(Move, effect="endeavor"):
    def affects(self, user: Pokemon, target: Pokemon) -> bool:
        return user.hp < target.hp

    def own_damage(self, battle: BattleState, user: Pokemon, target: Pokemon, hit: int) -> int:
        return max(0, target.hp - user.hp)


class OneHitKO(Move, effect="one_hit_ko"):
    def affects(self, user: Pokemon, target: Pokemon) -> bool:
        return user.build.level >= target.build.level

    def own_accuracy(self, user: Pokemon, target: Pokemon) -> int:
        return (self.accuracy or 100) + user.build.level - target.build.level

    def own_damage(self, battle: BattleState, user: Pokemon, target: Pokemon, hit: int) -> int:
        return target.max_hp

    def apply(self, battle: BattleState, user: Pokemon, target: Pokemon) -> None:
        if not target.hp:
            battle.say("one_hit_ko", target)


class Retaliation(Move):
    answers_physical = True
    picks_own_target = True

    def own_target(self, battle: BattleState, user: Pokemon) -> Pokemon | None:
        blow = self._blow(user)
        return battle.actives[blow[1]] if blow else None

    def begin(self, battle: BattleState, user: Pokemon, foe: Pokemon) -> Move | None:
        if self._blow(user) and battle.spots[user.place].chosen is self:
            return self
        return self.fail(battle, user)

    def own_damage(self, battle: BattleState, user: Pokemon, target: Pokemon, hit: int) -> int:
        blow = self._blow(user)
        return (2 * blow[0] if blow else 0) or 1

    def _blow(self, user: Pokemon) -> tuple[int, int] | None:
        """The damage that it answers, and the place that this came from."""
        volatile = user.volatile
        if volatile.hit_from is not None and volatile.hit_physically == self.answers_physical:
            return volatile.damage_taken, volatile.hit_from
        return volatile.other_blow


class Counter(Retaliation, effect="counter"):
    answers_physical = True


class MirrorCoat(Retaliation, effect="mirror_coat"):
    answers_physical = False


class FutureSight(Move, effect="future_sight"):
    """Its typeless damage is settled now. When it lands, that damage is its `power`."""

    def begin(self, battle: BattleState, user: Pokemon, foe: Pokemon) -> Move | None:
        spot = battle.spots[foe.place]
        if spot.foreseen or not foe.hp:
            return self.fail(battle, user)
        blow = self.of_type(None).but(physical=self.physical)
        damage = rolled(battle, full_damage(battle, user, foe, blow, self.power))
        spot.foreseen = DelayedAttack(
            self, user.slot, damage, battle.turn + 2, user.side == foe.side
        )
        battle.say("foresaw", user)
        return None

    def own_damage(self, battle: BattleState, user: Pokemon, target: Pokemon, hit: int) -> int:
        return self.power
