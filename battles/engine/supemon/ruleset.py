"""Supémon behind the contract."""

from math import ceil, floor
from random import Random
from typing import Any, get_args

import msgspec
from msgspec.structs import replace

from battles.engine.contract import Choices, Condition, Knockout, Setup, SetupError, SideOutcome
from battles.engine.small.options import (
    Offers,
    capture_option,
    chance_text,
    run_option,
    switch_offers,
    switch_option,
)
from battles.engine.small.ruleset import SmallRuleset
from battles.engine.supemon import formulas, turn
from battles.engine.supemon.estimator import SupemonEstimator
from battles.engine.supemon.state import Supemon, SupemonBattle, SupemonSide
from battles.engine.views import Badge, Fact, Option
from pokedex.dex import AnyDex
from pokedex.worlds.supemon import SupemonWorld
from pokedex.worlds.supemon.raising import item_obstacle, new_pokemon
from pokedex.worlds.supemon.records import BattleStat, SupemonMove
from pokedex.worlds.supemon.sets import SupemonSet

ITEMS_A_BATTLE = 4

_WORLD = SupemonWorld()


class SupemonRuleset(SmallRuleset[SupemonSet, Supemon, SupemonSide]):
    key = "supemon"
    version = 1
    lines = turn.LINES
    callouts = {"stat_up": "{what} ▲", "stat_down": "{what} ▼"}
    estimator = SupemonEstimator()
    optional_rules = {formulas.BARE_DAMAGE: "A move’s damage does not grow with its user’s level."}
    set_class = SupemonSet
    side_class = SupemonSide
    battle_class = SupemonBattle
    deck_size = None

    def fighter_of(self, dex: AnyDex, pokemon: SupemonSet, **identity: Any) -> Supemon:
        return Supemon(hp=pokemon.current_hp, max_hp=pokemon.max_hp, base=pokemon, **identity)

    def open(self, context: turn.SupemonContext, setup: Setup) -> None:
        if setup.wild:
            bag = setup.entrants[0].bag
            if unknown := bag.keys() - context.battle.dex.items.keys():
                raise SetupError(f"This world has no item “{min(unknown)}”")
            context.battle.sides[0].bag = dict(bag)
        turn.choose_opener(context)

    def play(self, context: turn.SupemonContext, choices: Choices) -> None:
        side = context.battle.mover
        turn.act(context, side, choices[side] or "")

    def offers(self, battle: SupemonBattle, side: int) -> Offers:
        if side != battle.mover:
            return {}
        own = battle.sides[side]
        offers = {f"move {slug}": "" for slug in own.fighter.moves} | switch_offers(own)
        if battle.is_wild_hunter(side):
            can_capture = formulas.capture_chance(battle.sides[1].fighter) > 0
            offers |= _item_offers(battle, own)
            offers |= {"capture": "" if can_capture else "Needs the foe below half HP", "run": ""}
        return offers

    def option(self, battle: SupemonBattle, side: int, choice: str) -> Option:
        own, foe = battle.sides[side], battle.sides[1 - side].fighter
        match choice.split():
            case ["move", slug]:
                return _move_option(battle, own.fighter, foe, battle.dex.moves[slug])
            case ["switch", number]:
                return switch_option(own, number, self.hp_label)
            case ["item", slug, number]:
                item, slot = battle.dex.items[slug], int(number) - 1
                return Option(
                    choice=choice,
                    kind="item",
                    label=item.name,
                    detail=f"{_left(own, slug)} left",
                    target=own.team[slot].name,
                    description=_WORLD.describe_item(battle.dex, item),
                    slot=slot,
                    id=slug,
                )
            case ["capture"]:
                description = "The less HP it has, the likelier. A failure takes the turn."
                return capture_option(formulas.capture_chance(foe), description)
        return run_option(formulas.run_chance(own.fighter, foe))

    def particulars(self, fighter: Supemon, *, own: bool) -> dict[str, Any]:
        facts, badges = [], []
        for stat in get_args(BattleStat):
            base = getattr(fighter.base, stat)
            facts.append(Fact(stat.title(), f"{fighter.stat(stat)} (base {base})"))
            if change := fighter.changes.get(stat):
                badges.append(Badge(f"{stat.title()} {change:+}", "good" if change > 0 else "bad"))
        return {
            "facts": tuple(facts),
            "badges": tuple(badges),
            "stages": {stat: change for stat, change in fighter.changes.items() if change},
        }

    def forget_secrets(self, dex: AnyDex, side: SupemonSide) -> None:
        side.bag = dict(side.items_used)
        for fighter in side.team:
            fighter.base = replace(fighter.base, experience=0)

    def guessed_set(self, dex: AnyDex, level: int, random: Random) -> SupemonSet:
        return new_pokemon(dex.species[random.choice(sorted(dex.species))], random, level=level)

    def standing(self, battle: SupemonBattle, side: int) -> float:
        """One knockout ends the battle, so this is its share of a race between the two fighters."""
        own, foe = battle.sides[side].fighter, battle.sides[1 - side].fighter
        own_turns, foe_turns = _turns_to_live(battle, own, foe), _turns_to_live(battle, foe, own)
        return own_turns / (own_turns + foe_turns)

    def side_outcome(self, battle: SupemonBattle, side: int) -> SideOutcome:
        own = battle.sides[side]
        knockouts = super().side_outcome(battle, side).knockouts
        return SideOutcome(
            team=tuple(
                Condition(each.hp, pokemon=msgspec.to_builtins(each.as_set())) for each in own.team
            ),
            # Only the Supémon that finished the fight gains from it.
            knockouts=tuple(
                Knockout(each.slot, (own.active,))
                for each in knockouts
                if each.slot == battle.sides[1 - side].active
            ),
            items_used=own.items_used,
        )


def _left(side: SupemonSide, slug: str) -> int:
    return side.bag[slug] - side.items_used.get(slug, 0)


def _item_offers(battle: SupemonBattle, side: SupemonSide) -> Offers:
    limit = ""
    if sum(side.items_used.values()) >= ITEMS_A_BATTLE:
        limit = f"Only {ITEMS_A_BATTLE} items a battle"
    elif side.last_item_turn == battle.turn:
        limit = "Only one item a turn"
    return {
        f"item {slug} {number}": limit or item_obstacle(fighter.as_set(), battle.dex.items[slug])
        for slug in sorted(side.bag)
        if _left(side, slug) > 0
        for number, fighter in enumerate(side.team, 1)
    }


def _move_option(battle: SupemonBattle, user: Supemon, foe: Supemon, move: SupemonMove) -> Option:
    if move.stat is not None:
        detail = f"{move.stat.title()} {move.change:+}"
    else:
        damage = formulas.exact_damage(battle, user, foe, move)
        low, high = floor(damage), ceil(damage)
        detail = f"{low} damage" if low == high else f"{low}–{high} damage"
    if move.target == "foe":
        detail += f", {chance_text(formulas.hit_chance(user, foe))}"
    return Option(
        choice=f"move {move.slug}",
        kind="move",
        label=move.name,
        detail=detail,
        description=_WORLD.describe_move(battle.dex, move),
        id=move.slug,
        type=move.type,
    )


def _turns_to_live(battle: SupemonBattle, target: Supemon, attacker: Supemon) -> float:
    strongest = max((battle.dex.moves[slug] for slug in attacker.moves), key=lambda m: m.damage)
    damage = float(formulas.exact_damage(battle, attacker, target, strongest))
    # The floor keeps a foe without any attack from dividing by zero.
    return target.hp / max(damage * formulas.hit_chance(attacker, target), 0.001)
