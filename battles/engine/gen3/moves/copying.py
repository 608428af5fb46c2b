"""Moves that copy or change moves, types, abilities and stages."""

from msgspec.structs import replace

from battles.engine.gen3 import mentions
from battles.engine.gen3.definitions import Ability, Move
from battles.engine.gen3.state import BattleState, Pokemon
from battles.engine.gen3.switching import lose_ability

_COPIED_PP = 5


class Transform(Move, effect="transform"):
    def apply(self, battle: BattleState, user: Pokemon, target: Pokemon) -> None:
        if target.transformed:
            return
        volatile = user.volatile
        volatile.own_pp = volatile.own_pp or user.pp
        volatile.copied_ivs, volatile.stages = target.build.ivs, target.volatile.stages.copy()
        user.species, user.types = target.species, target.types
        user.stats = replace(target.stats, hp=user.max_hp)
        user.moves = target.moves
        user.pp = {move.slug: min(_COPIED_PP, move.record.pp) for move in user.moves}
        _take_ability(battle, user, target.ability)
        target.expose(*target.moves, target.ability)
        battle.say("transformed", user)
        battle.say("form", user, mentions.species(user.species))


class MoveCopier(Move):
    """Takes the target's last move in its own place."""

    barred_by = ""

    def apply(self, battle: BattleState, user: Pokemon, target: Pokemon) -> None:
        move = battle.catalogue.moves.get(target.volatile.last_move)
        if not move or self.barred_by in move.flags or target.volatile.substitute:
            return
        is_own = self in user.own_moves and self in user.moves and not user.transformed
        if is_own and move not in user.moves + user.own_moves:
            user.moves = tuple(move if known is self else known for known in user.moves)
            user.show(move)
            self.keep(battle, user, move)

    def keep(self, battle: BattleState, user: Pokemon, move: Move) -> None: ...


class Mimic(MoveCopier, effect="mimic"):
    barred_by = "no_mimic"

    def keep(self, battle: BattleState, user: Pokemon, move: Move) -> None:
        user.pp[move.slug] = min(_COPIED_PP, move.record.pp)
        battle.say("mimicked", user, move.mention)


class Sketch(MoveCopier, effect="sketch"):
    barred_by = "no_sketch"

    def keep(self, battle: BattleState, user: Pokemon, move: Move) -> None:
        user.own_moves = tuple(move if known is self else known for known in user.own_moves)
        user.pp[move.slug] = move.record.pp
        battle.say("sketched", user, move.mention)


class PsychUp(Move, effect="psych_up"):
    def apply(self, battle: BattleState, user: Pokemon, target: Pokemon) -> None:
        user.volatile.stages = target.volatile.stages.copy()
        battle.say("psyched_up", user)


# Abilities


def _take_ability(battle: BattleState, pokemon: Pokemon, ability: Ability) -> None:
    """In Gen 3 an ability gained in battle does nothing on arrival."""
    lose_ability(battle, pokemon)
    pokemon.ability = ability


class RolePlay(Move, effect="role_play"):
    def apply(self, battle: BattleState, user: Pokemon, target: Pokemon) -> None:
        if target.ability.can_be_copied and target.ability is not user.ability:
            _take_ability(battle, user, target.ability)
            user.show_ability()
            battle.say("ability_copied", user, target.show_ability())


class SkillSwap(Move, effect="skill_swap"):
    def apply(self, battle: BattleState, user: Pokemon, target: Pokemon) -> None:
        given, taken = user.ability, target.ability
        if given.can_be_copied and taken.can_be_copied and given is not taken:
            battle.say("swapped_abilities", user)
            for pokemon, ability in ((user, taken), (target, given)):
                pokemon.show_ability()
                _take_ability(battle, pokemon, ability)
                battle.say("obtained", pokemon, pokemon.show_ability())


# Types


class TypeChanger(Move):
    def apply(self, battle: BattleState, user: Pokemon, target: Pokemon) -> None:
        if types := self.candidates(battle, user, target):
            slug = battle.luck.pick("type", sorted(types))
            user.types = (slug,)
            battle.say("type_changed", user, mentions.type_of(battle.catalogue.dex.types[slug]))

    def candidates(self, battle: BattleState, user: Pokemon, target: Pokemon) -> list[str]:
        raise NotImplementedError


class Conversion(TypeChanger, effect="conversion"):
    def candidates(self, battle: BattleState, user: Pokemon, target: Pokemon) -> list[str]:
        return [move.type for move in user.moves if move.type and move.type not in user.types]


class Conversion2(TypeChanger, effect="conversion_2"):
    def candidates(self, battle: BattleState, user: Pokemon, target: Pokemon) -> list[str]:
        struggled = target.volatile.last_move == "struggle"
        attack = battle.catalogue.dex.types.get(
            "normal" if struggled else target.volatile.last_type or ""
        )
        against = attack.against if attack else {}
        return [slug for slug, factor in against.items() if factor < 1]


class Camouflage(TypeChanger, effect="camouflage"):
    def candidates(self, battle: BattleState, user: Pokemon, target: Pokemon) -> list[str]:
        can_blend = "normal" in battle.catalogue.dex.types and "normal" not in user.types
        return ["normal"] if can_blend else []
