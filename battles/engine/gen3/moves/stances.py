"""Moves that leave something on the user."""

from typing import Literal

from msgspec.structs import replace

from battles.engine.gen3 import mentions
from battles.engine.gen3.definitions import Move
from battles.engine.gen3.health import hurt
from battles.engine.gen3.state import BattleState, Pokemon
from battles.engine.gen3.stats import MAX_STAGE

_MAX_GUARD_STREAK = 3
_MAX_STOCKPILE = 3


class Guard(Move):
    """Its chance halves with each use in a row, and it fails when it moves last."""

    stance: Literal["protect", "endure"] = "protect"

    def apply(self, battle: BattleState, user: Pokemon, target: Pokemon) -> None:
        volatile = user.volatile
        streak = volatile.guard_streak if volatile.guard_turns else 0
        if not any(spot.pending for spot in battle.spots):
            return
        if not streak or battle.luck.chance("protect", 0.5**streak):
            volatile.stance = self.stance
            volatile.guard_streak, volatile.guard_turns = min(streak + 1, _MAX_GUARD_STREAK), 2
            battle.say(self.stance, user)


class Protect(Guard, effect="protect"):
    stance = "protect"


class Endure(Guard, effect="endure"):
    stance = "endure"


class MagicCoat(Move, effect="magic_coat"):
    def apply(self, battle: BattleState, user: Pokemon, target: Pokemon) -> None:
        user.volatile.stance = "magic_coat"
        battle.say("magic_coat", user)


class Snatch(Move, effect="snatch"):
    def apply(self, battle: BattleState, user: Pokemon, target: Pokemon) -> None:
        user.volatile.stance = "snatch"
        battle.say("snatch", user)


class Substitute(Move, effect="substitute"):
    def apply(self, battle: BattleState, user: Pokemon, target: Pokemon) -> None:
        volatile, cost = user.volatile, user.max_hp // 4
        if volatile.substitute:
            battle.say("substitute_exists", user)
        elif not cost or user.hp <= cost:
            battle.say("too_weak", user)
        else:
            volatile.substitute = cost
            volatile.bound_by, volatile.bind_turns = "", 0
            hurt(battle, user, cost, "substitute_made")


class BellyDrum(Move, effect="belly_drum"):
    def apply(self, battle: BattleState, user: Pokemon, target: Pokemon) -> None:
        stages, cost = user.volatile.stages, user.max_hp // 2
        if 0 < cost < user.hp and stages.get("atk", 0) < MAX_STAGE:
            risen, stages["atk"] = MAX_STAGE - stages.get("atk", 0), MAX_STAGE
            hurt(battle, user, cost, "belly_drum")
            # One event tells of both the cost and the gain.
            attack = mentions.STATS["atk"].ref
            battle.events[-1] = replace(battle.events[-1], subject=attack, stages=risen)


class DestinyBond(Move, effect="destiny_bond"):
    def apply(self, battle: BattleState, user: Pokemon, target: Pokemon) -> None:
        user.volatile.destiny_bond = True
        battle.say("destiny_bond", user)


class Grudge(Move, effect="grudge"):
    def apply(self, battle: BattleState, user: Pokemon, target: Pokemon) -> None:
        user.volatile.grudge = True
        battle.say("grudge", user)


class FocusEnergy(Move, effect="focus_energy"):
    def apply(self, battle: BattleState, user: Pokemon, target: Pokemon) -> None:
        if not user.volatile.focused:
            user.volatile.focused = True
            battle.say("focused", user)


class Charge(Move, effect="charge"):
    keeps_charge = True

    def apply(self, battle: BattleState, user: Pokemon, target: Pokemon) -> None:
        user.volatile.charges += 1
        battle.say("charged", user)


class Stockpile(Move, effect="stockpile"):
    def apply(self, battle: BattleState, user: Pokemon, target: Pokemon) -> None:
        if user.volatile.stockpile < _MAX_STOCKPILE:
            user.volatile.stockpile += 1
            battle.say("stockpiled", user, amount=user.volatile.stockpile)


class DefenseCurl(Move, effect="defense_curl"):
    def apply(self, battle: BattleState, user: Pokemon, target: Pokemon) -> None:
        user.volatile.curled = True


class Minimize(Move, effect="minimize"):
    def apply(self, battle: BattleState, user: Pokemon, target: Pokemon) -> None:
        user.volatile.minimised = True


class Splash(Move, effect="splash"):
    def apply(self, battle: BattleState, user: Pokemon, target: Pokemon) -> None:
        battle.say("nothing", user)
