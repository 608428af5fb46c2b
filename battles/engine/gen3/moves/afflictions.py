"""Moves that leave something on the target."""

from battles.engine.gen3.accuracy import is_out_of_reach
from battles.engine.gen3.conditions import explain
from battles.engine.gen3.definitions import Move, Parts
from battles.engine.gen3.health import hurt
from battles.engine.gen3.state import BattleState, Pokemon
from pokedex.worlds.gen3.records import MoveEffect


class LeechSeed(Move, effect="leech_seed"):
    def affects(self, user: Pokemon, target: Pokemon) -> bool:
        return "grass" not in target.types

    def apply(self, battle: BattleState, user: Pokemon, target: Pokemon) -> None:
        if not target.volatile.seeded:
            target.volatile.seeded, target.volatile.seeder = True, target.bearing_of(user)
            battle.say("seeded", target)


class Nightmare(Move, effect="nightmare"):
    def apply(self, battle: BattleState, user: Pokemon, target: Pokemon) -> None:
        if target.status == "slp" and not target.volatile.nightmare:
            target.volatile.nightmare = True
            battle.say("nightmare", target)


class Curse(Move, effect="curse"):
    _slow_and_strong = Parts(
        None,
        True,
        (
            MoveEffect(stat="spe", stages=-1),
            MoveEffect(stat="atk", stages=1),
            MoveEffect(stat="def", stages=1),
        ),
    )

    def as_used_by(self, user: Pokemon, weather: str) -> Move:
        if "ghost" in user.types:
            return self
        return self.but(
            aims_at_foe=False, is_aimed=False, feels_pressure=False, parts=(self._slow_and_strong,)
        )

    def apply(self, battle: BattleState, user: Pokemon, target: Pokemon) -> None:
        if target is not user and not target.volatile.cursed:
            target.volatile.cursed = True
            battle.say("cursed", target)
            hurt(battle, user, user.max_hp // 2, "spent")


class Yawn(Move, effect="yawn"):
    def apply(self, battle: BattleState, user: Pokemon, target: Pokemon) -> None:
        if "safeguard" in battle.sides[target.side].screens:
            explain(battle, target, "safeguard_protects")
        elif "slp" in target.ability.prevents:
            explain(battle, target, "ability_protects")
        elif not target.status and not target.volatile.yawn_turns:
            target.volatile.yawn_turns = 2
            battle.say("drowsy", target)


class PerishSong(Move, effect="perish_song"):
    def apply(self, battle: BattleState, user: Pokemon, target: Pokemon) -> None:
        for pokemon in (user, *battle.others_than(user)):
            volatile = pokemon.volatile
            if is_out_of_reach(user, pokemon, self):
                continue
            if pokemon.ability.blocks_sound and "sound" in self.flags:
                explain(battle, pokemon, "ability_protects")
            elif not volatile.perish_turns:
                volatile.perish_turns = 4
                battle.say("perish_song", pokemon)


class Memento(Move, effect="memento"):
    def apply(self, battle: BattleState, user: Pokemon, target: Pokemon) -> None:
        hurt(battle, user, user.hp, "spent")


class Foresight(Move, effect="foresight"):
    def apply(self, battle: BattleState, user: Pokemon, target: Pokemon) -> None:
        if not target.volatile.identified:
            target.volatile.identified = True
            battle.say("identified", target)


class LockOn(Move, effect="lock_on"):
    def apply(self, battle: BattleState, user: Pokemon, target: Pokemon) -> None:
        if not user.volatile.lock_on_turns:
            user.volatile.lock_on_turns, user.volatile.locked_on_slot = 2, target.slot
            user.volatile.locked_on_partner = user.side == target.side
            battle.say("took_aim", user)


# Limits on its choices


class MeanLook(Move, effect="mean_look"):
    def apply(self, battle: BattleState, user: Pokemon, target: Pokemon) -> None:
        if not target.volatile.cornered:
            target.volatile.cornered, target.volatile.cornerer = True, target.bearing_of(user)
            battle.say("cornered", target)


class Bind(Move, effect="bind"):
    def apply(self, battle: BattleState, user: Pokemon, target: Pokemon) -> None:
        if target.hp and not target.volatile.bind_turns:
            target.volatile.bound_by, target.volatile.binder = self.slug, target.bearing_of(user)
            target.volatile.bind_turns = battle.luck.number("bind_turns", 3, 6)
            battle.say("bound", target, self.mention)


class Disable(Move, effect="disable"):
    def apply(self, battle: BattleState, user: Pokemon, target: Pokemon) -> None:
        volatile = target.volatile
        if not volatile.disabled and (move := _repeatable_move(battle, target)):
            volatile.disabled = move.slug
            volatile.disable_turns = _goes(battle, target, "disable_turns", 2, 5)
            battle.say("disabled", target, move.mention)


class Encore(Move, effect="encore"):
    def apply(self, battle: BattleState, user: Pokemon, target: Pokemon) -> None:
        volatile, move = target.volatile, _repeatable_move(battle, target)
        if move and not volatile.encore and "no_encore" not in move.flags:
            volatile.encore = move.slug
            volatile.encore_turns = _goes(battle, target, "encore_turns", 3, 6)
            battle.say("encored", target)


class Spite(Move, effect="spite"):
    def apply(self, battle: BattleState, user: Pokemon, target: Pokemon) -> None:
        if move := _repeatable_move(battle, target):
            lost = min(target.pp[move.slug], battle.luck.number("spite", 2, 5))
            target.pp[move.slug] -= lost
            battle.say("spited", target, move.mention, amount=lost)


def _goes(battle: BattleState, target: Pokemon, kind: str, fewest: int, most: int) -> int:
    """A number of turns, of which this one counts only if the target has yet to move."""
    return battle.luck.number(kind, fewest, most) + (not battle.spots[target.place].pending)


def _repeatable_move(battle: BattleState, pokemon: Pokemon) -> Move | None:
    """Its last move, if it still has it and has PP for it."""
    slug = pokemon.volatile.last_move
    return battle.catalogue.moves[slug] if pokemon.knows(slug) and pokemon.pp[slug] else None


class Taunt(Move, effect="taunt"):
    def apply(self, battle: BattleState, user: Pokemon, target: Pokemon) -> None:
        if not target.volatile.taunt_turns:
            target.volatile.taunt_turns = 2
            battle.say("taunted", target)


class Torment(Move, effect="torment"):
    def apply(self, battle: BattleState, user: Pokemon, target: Pokemon) -> None:
        if not target.volatile.tormented:
            target.volatile.tormented = True
            battle.say("tormented", target)


class Imprison(Move, effect="imprison"):
    def apply(self, battle: BattleState, user: Pokemon, target: Pokemon) -> None:
        shares_a_move = any(
            move in foe.moves for foe in battle.foes_of(user) for move in user.moves
        )
        if shares_a_move and not user.volatile.imprisoning:
            user.volatile.imprisoning = True
            battle.say("imprisoning", user)
