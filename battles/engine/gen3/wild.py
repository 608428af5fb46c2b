"""Capturing a wild Pokémon, and running from one."""

from math import isqrt

from battles.engine.contract import Result
from battles.engine.events import Mention, Ref
from battles.engine.gen3.bag import take_from_bag
from battles.engine.gen3.state import BattleState, Side
from battles.engine.gen3.stats import speed_of
from pokedex.worlds.gen3.records import BONUS_STEP, Gen3Item

_SHAKES = 4
_STATUS_PERCENT = {"": 100, "slp": 200, "frz": 200}


def ball_percent(battle: BattleState, ball: Gen3Item) -> int:
    """The ball's share of the catch rate now, with its bonus."""
    wild, usual = battle.actives[1], ball.ball_percent
    best = max(usual, ball.bonus_percent)  # A host may have raised the usual rate past it.
    match ball.ball_bonus:
        case "types" if set(wild.types) & set(ball.bonus_types):
            return best
        case "terrain" if battle.terrain == ball.bonus_terrain:
            return best
        case "caught_before" if battle.caught_before:
            return best
        case "low_level":
            return max(usual, best - BONUS_STEP * wild.build.level)
        case "turns":
            return min(best, usual + BONUS_STEP * (battle.turn - 1))
    return usual


def shake_chance(battle: BattleState, ball: Gen3Item, hp: int, max_hp: int) -> float:
    wild = battle.actives[1]
    catch_rate = battle.catalogue.dex.species[wild.build.species].catch_rate
    value = (3 * max_hp - 2 * hp) * catch_rate * ball_percent(battle, ball) // (300 * max_hp)
    value = value * _STATUS_PERCENT.get(wild.status, 150) // 100 or 1
    if ball.never_fails or value >= 255:
        return 1
    return min(1, 1048560 // isqrt(isqrt(16711680 // value)) / 65536)


def capture_chance(battle: BattleState, ball: Gen3Item, hp: int, max_hp: int) -> float:
    """The chance of catching the wild Pokémon, were it at this HP."""
    return shake_chance(battle, ball, hp, max_hp) ** _SHAKES


def throw_ball(battle: BattleState, side: Side, choice: str) -> None:
    ball, wild = take_from_bag(battle, side, choice.split()[1]), battle.actives[1]
    chance = shake_chance(battle, ball, wild.hp, wild.max_hp)
    shakes = 0
    while shakes < _SHAKES and battle.luck.chance("shake", chance):
        shakes += 1
    article = "an" if ball.name[0] in "AEIOU" else "a"
    thrown = Mention(f"{article} {ball.name}", Ref("item", ball.slug))
    battle.say("throw", battle.actives[0], thrown, amount=shakes)
    if shakes == _SHAKES:
        battle.say("caught", wild)
        battle.finish(Result(side.index, "captured"))
    else:
        battle.say("broke_free", wild, amount=shakes)


def run_away(battle: BattleState, side: Side) -> None:
    runner = battle.actives[side.index]
    own, foes = speed_of(battle, runner), speed_of(battle, battle.foe_of(runner))
    if (
        runner.ability.always_escapes
        or own >= foes
        or battle.luck.chance("escape", (128 * own // foes + 30 * side.escape_tries) / 256)
    ):
        battle.say("fled", runner)
        battle.finish(Result(None, "fled"))
    else:
        side.escape_tries += 1
        battle.say("cannot_flee", runner)
