"""Classic behind the contract."""

from typing import Any

from msgspec.structs import replace

from battles.engine.classic.estimator import ClassicEstimator
from battles.engine.classic.turn import ClassicFighter, ClassicSide, effectiveness, play_turn
from battles.engine.contract import Choices
from battles.engine.small.context import SHARED_LINES, StepContext
from battles.engine.small.options import Offers
from battles.engine.small.ruleset import SmallRuleset
from battles.engine.small.state import BattleState
from battles.engine.views import Fact, Option
from pokedex.dex import AnyDex
from pokedex.dex.growth import STAT_NAMES, Stats, stats_at
from pokedex.worlds.classic import ClassicWorld
from pokedex.worlds.classic.records import ClassicMove
from pokedex.worlds.classic.sets import ClassicSet, stats_of

ClassicBattle = BattleState[ClassicSide]

_WORLD = ClassicWorld()
_TYPICAL_IVS = Stats(16, 16, 16, 16, 16, 16)


class ClassicRuleset(SmallRuleset[ClassicSet, ClassicFighter, ClassicSide]):
    key = "classic"
    version = 1
    lines = SHARED_LINES
    estimator = ClassicEstimator()
    set_class = ClassicSet
    side_class = ClassicSide
    battle_class = ClassicBattle
    deck_size = 1
    has_wild_battles = False

    def fighter_of(self, dex: AnyDex, pokemon: ClassicSet, **identity: Any) -> ClassicFighter:
        stats = stats_of(dex, pokemon)
        return ClassicFighter(hp=stats.hp, max_hp=stats.hp, stats=stats, **identity)

    def play(self, context: StepContext[ClassicSide], choices: Choices) -> None:
        play_turn(context, [_move_of(context.battle, choice or "") for choice in choices])

    def offers(self, battle: ClassicBattle, side: int) -> Offers:
        return {f"move {slug}": "" for slug in battle.sides[side].fighter.moves}

    def option(self, battle: ClassicBattle, side: int, choice: str) -> Option:
        move = _move_of(battle, choice)
        return Option(
            choice=choice,
            kind="move",
            label=move.name,
            detail=f"Power {move.power}",
            description=_WORLD.describe_move(battle.dex, move),
            id=move.slug,
            power=move.power,
            accuracy=move.accuracy,
            type=move.type,
            effectiveness=effectiveness(battle.dex, move, battle.sides[1 - side].fighter),
        )

    def particulars(self, fighter: ClassicFighter, *, own: bool) -> dict[str, Any]:
        stats = fighter.stats.by_id() if own else {}
        facts = (Fact(STAT_NAMES[stat], str(stats[stat])) for stat in stats if stat != "hp")
        return {"facts": tuple(facts)}

    def forget_secrets(self, dex: AnyDex, side: ClassicSide) -> None:
        fighter = side.fighter
        typical = stats_at(fighter.level, dex.species[fighter.species].stats, _TYPICAL_IVS, Stats())
        fighter.stats = replace(typical, hp=fighter.max_hp)


def _move_of(battle: ClassicBattle, choice: str) -> ClassicMove:
    move: ClassicMove = battle.dex.moves[choice.removeprefix("move ")]
    return move
