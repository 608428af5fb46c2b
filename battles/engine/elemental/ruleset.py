"""Elemental behind the contract."""

from random import Random
from typing import Any

from msgspec.structs import replace

from battles.engine.contract import Choices
from battles.engine.elemental import turn, wording
from battles.engine.elemental.estimator import ElementalEstimator
from battles.engine.elemental.skills import effectiveness
from battles.engine.elemental.state import (
    AILMENTS,
    Elemental,
    ElementalBattle,
    ElementalContext,
    ElementalSide,
)
from battles.engine.small.options import (
    Offers,
    capture_option,
    run_option,
    switch_offers,
    switch_option,
)
from battles.engine.small.ruleset import SmallRuleset
from battles.engine.views import Badge, Fact, Gauge, Option, SideView
from pokedex.dex import AnyDex
from pokedex.worlds.elemental.descriptions import describe_skill, gist_of
from pokedex.worlds.elemental.raising import new_pokemon, species_near
from pokedex.worlds.elemental.records import ElementalDex, Skill
from pokedex.worlds.elemental.sets import DECK_SIZE, ElementalSet
from pokedex.worlds.small import counted

_STATUS_IDS = {"burn": "brn", "freeze": "frz", "poison": "psn"}


class ElementalRuleset(SmallRuleset[ElementalSet, Elemental, ElementalSide]):
    key = "elemental"
    version = 1
    lines = wording.LINES
    callouts = wording.CALLOUTS
    estimator = ElementalEstimator()
    set_class = ElementalSet
    side_class = ElementalSide
    battle_class = ElementalBattle
    deck_size = DECK_SIZE
    hp_label = "Life"

    def fighter_of(self, dex: AnyDex, pokemon: ElementalSet, **identity: Any) -> Elemental:
        return Elemental(
            hp=pokemon.life,
            max_hp=pokemon.life,
            energy=pokemon.energy,
            max_energy=pokemon.energy,
            regeneration=pokemon.regeneration,
            resistance=pokemon.resistance,
            **identity,
        )

    def play(self, context: ElementalContext, choices: Choices) -> None:
        if turn.is_replacing(context.battle):
            turn.replace_fainted(context, choices)
        else:
            turn.take_turn(context, choices[context.battle.mover] or "")

    def offers(self, battle: ElementalBattle, side: int) -> Offers:
        own = battle.sides[side]
        if turn.is_replacing(battle):
            return {} if own.fighter.hp else switch_offers(own)
        if side != battle.mover:
            return {}
        offers = {
            f"move {slug}": _obstacle(own.fighter, battle.dex.moves[slug], battle.turn)
            for slug in own.fighter.moves
        }
        offers |= switch_offers(own) | {"pass": ""}
        if battle.is_wild_hunter(side):
            can_capture = turn.capture_chance(battle.sides[1].fighter) > 0
            offers |= {"capture": "" if can_capture else "Needs foe under 20%", "run": ""}
        return offers

    def option(self, battle: ElementalBattle, side: int, choice: str) -> Option:
        own, foe = battle.sides[side], battle.sides[1 - side].fighter
        match choice.split():
            case ["move", slug]:
                skill: Skill = battle.dex.moves[slug]
                hits_foe = skill.power and skill.reach != "next"
                return Option(
                    choice=choice,
                    kind="move",
                    label=skill.name,
                    detail=f"{gist_of(skill)}, {skill.cost} energy",
                    description=describe_skill(skill),
                    id=slug,
                    power=skill.power or None,
                    type=skill.type,
                    effectiveness=effectiveness(battle.dex, skill, foe) if hits_foe else None,
                )
            case ["switch", number]:
                return switch_option(own, number, self.hp_label)
            case ["capture"]:
                description = "The less life it has, the likelier. A capture gives no experience."
                return capture_option(turn.capture_chance(foe), description)
            case ["run"]:
                return run_option(1)
        return Option(choice=choice, kind="other", label="Pass", description="Saves its energy.")

    def particulars(self, fighter: Elemental, *, own: bool) -> dict[str, Any]:
        # One ailment stands as the status, which lists show too, and so needs no badge.
        ailment = fighter.effect("freeze") or fighter.effect("burn") or fighter.effect("poison")
        facts = (
            Fact("Resistance", f"{fighter.current_resistance} (base {fighter.resistance})"),
            Fact("Regeneration", f"{fighter.regeneration} energy a round"),
        )
        return {
            "status": wording.badge_of(ailment).text if ailment else "",
            "status_id": _STATUS_IDS[ailment.kind] if ailment else "",
            "volatiles": {each.kind: each.turns for each in fighter.effects if each != ailment},
            "gauges": (Gauge("Energy", fighter.energy, fighter.max_energy),),
            "badges": tuple(wording.badge_of(each) for each in fighter.effects if each != ailment),
            "facts": facts if own else (),
        }

    def side_view(self, battle: ElementalBattle, side: int, viewer: int | None) -> SideView:
        skills = (battle.dex.moves[casting.skill] for casting in battle.sides[side].waiting)
        badges = tuple(
            Badge(f"Next in: {skill.name}", "bad" if skill.kind == "attack" else "good")
            for skill in skills
        )
        return replace(super().side_view(battle, side, viewer), badges=badges)

    def forget_secrets(self, dex: ElementalDex, side: ElementalSide) -> None:
        for fighter in side.team:
            species = dex.species[fighter.species]
            growth = 3 * max(0, fighter.level - species.max_level)
            fighter.resistance = (species.min_resistance + species.max_resistance) // 2 + growth
            fighter.regeneration = (species.min_regeneration + species.max_regeneration) // 2

    def guessed_set(self, dex: AnyDex, level: int, random: Random) -> ElementalSet:
        return new_pokemon(random.choice(species_near(dex, [level])), random)

    def standing(self, battle: ElementalBattle, side: int) -> float:
        team = battle.sides[side].team
        return super().standing(battle, side) + sum(_prospects(each) for each in team if each.hp)


def _obstacle(user: Elemental, skill: Skill, turn_number: int) -> str:
    if user.effect("freeze"):
        return "Frozen"
    if (wait := user.ready_on.get(skill.slug, 0) - turn_number) > 0:
        return f"Ready in {counted(wait, 'turn')}"
    return f"Needs {skill.cost} energy" if user.energy < skill.cost else ""


def _prospects(fighter: Elemental) -> float:
    """A small correction, in Pokémon, for spent energy and for the effects still to come."""
    spent = 1 - fighter.energy / fighter.max_energy if fighter.max_energy else 0
    turns = sum(-each.turns if each.kind in AILMENTS else each.turns for each in fighter.effects)
    return 0.03 * max(-5, min(5, turns)) - 0.08 * spent
