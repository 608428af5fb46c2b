"""Moves that use another move."""

from collections.abc import Sequence
from operator import attrgetter

from battles.engine.gen3.definitions import Move
from battles.engine.gen3.hitting import use_move
from battles.engine.gen3.state import BattleState, Pokemon

_by_slug = attrgetter("slug")


class Caller(Move):
    def apply(self, battle: BattleState, user: Pokemon, target: Pokemon) -> None:
        if moves := self.candidates(battle, user):
            self.call(battle, user, battle.luck.pick("move", moves))

    def candidates(self, battle: BattleState, user: Pokemon) -> Sequence[Move]:
        raise NotImplementedError

    def call(self, battle: BattleState, user: Pokemon, move: Move) -> None:
        # A chain of callers must end, whatever flags an admin has given them.
        if user.volatile.calls < 4:
            user.volatile.calls += 1
            use_move(battle, user, move, source=self.used_by(user))
            user.volatile.calls = 0


class Metronome(Caller, effect="metronome"):
    def candidates(self, battle: BattleState, user: Pokemon) -> Sequence[Move]:
        return battle.catalogue.metronome_moves


class Assist(Caller, effect="assist"):
    def candidates(self, battle: BattleState, user: Pokemon) -> Sequence[Move]:
        others = (pokemon for pokemon in battle.sides[user.side].team if pokemon is not user)
        moves = (move for pokemon in others for move in pokemon.moves)
        return sorted((move for move in moves if "no_assist" not in move.flags), key=_by_slug)


class SleepTalk(Caller, effect="sleep_talk"):
    usable_asleep = True

    def candidates(self, battle: BattleState, user: Pokemon) -> Sequence[Move]:
        if user.status != "slp" or user.volatile.choice_lock or user.volatile.encore:
            return ()
        return sorted((m for m in user.moves if "no_sleep_talk" not in m.flags), key=_by_slug)

    def call(self, battle: BattleState, user: Pokemon, move: Move) -> None:
        user.show(move)
        if user.pp[move.slug]:
            super().call(battle, user, move)
        else:
            battle.say("no_pp", user, move.mention)


class MirrorMove(Caller, effect="mirror_move"):
    def candidates(self, battle: BattleState, user: Pokemon) -> Sequence[Move]:
        foe, slug = battle.at_bearing(user, user.volatile.attacker), user.volatile.last_hit_by
        if not foe.volatile.last_move:
            return ()
        return [move for move in foe.moves if move.slug == slug and "no_mirror" not in move.flags]


class NaturePower(Caller, effect="nature_power"):
    def candidates(self, battle: BattleState, user: Pokemon) -> Sequence[Move]:
        swift = battle.catalogue.moves.get("swift")
        return [swift] if swift else ()
