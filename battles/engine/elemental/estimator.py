"""Elemental's answers to computer players and hints."""

from collections.abc import Sequence

from battles.engine.elemental.skills import effectiveness
from battles.engine.elemental.state import Elemental, ElementalBattle, ElementalSide
from battles.engine.estimation import Benefit, Forecast, MoveEstimator, TeamState, Training
from pokedex.worlds.elemental.records import Skill

_MOST_GROWTH = 5
"""What one level can add to resistance."""


class ElementalEstimator(MoveEstimator[ElementalBattle]):
    caveat = "A foe that has evolved can have more resistance than these figures allow for."

    def squads(self, state: ElementalBattle) -> Sequence[TeamState]:
        return state.sides

    def forecasts(
        self, state: ElementalBattle, side: int, slot: int, foe_slot: int
    ) -> list[Forecast]:
        user, foes = state.sides[side].team[slot], state.sides[1 - side]
        forecasts = []
        for slug in user.moves:
            skill: Skill = state.dex.moves[slug]
            usable = user.energy >= skill.cost and user.ready_on.get(slug, 0) <= state.turn
            if skill.kind == "attack":
                forecasts.append(_attack(state, user, foes, foe_slot, skill, usable))
            else:
                forecasts.append(_defence(user, skill, usable))
        return forecasts

    def suppose(self, state: ElementalBattle, side: int, training: Training) -> None:
        fighter = state.sides[side].fighter
        species = state.dex.species[fighter.species]
        if training == "least":
            fighter.resistance = species.min_resistance
        elif training == "most":
            growth = _MOST_GROWTH * max(0, fighter.level - species.min_level)
            fighter.resistance = species.max_resistance + growth


def _attack(
    battle: ElementalBattle,
    user: Elemental,
    foes: ElementalSide,
    slot: int,
    skill: Skill,
    usable: bool,
) -> Forecast:
    choice, chance, foe = f"move {skill.slug}", skill.accuracy / 100, foes.team[slot]
    benefit: Benefit = ""
    if skill.reach == "next":
        benefit = "" if any(each.skill == skill.slug for each in foes.waiting) else "hazard"
        return Forecast(choice, hit_chance=chance, benefit=benefit, usable=usable)
    multiplier = effectiveness(battle.dex, skill, foe)
    force = skill.power * (4 * user.level + 2) / foe.current_resistance + 2 if skill.power else 0
    if multiplier and skill.ailment and skill.ailment_chance > 50 and not foe.effect(skill.ailment):
        benefit = "stun" if skill.ailment == "freeze" else "afflict"
    low, high = (int(multiplier * roll * force + 0.5) for roll in (0.85, 1))
    return Forecast(choice, low, high, chance, benefit=benefit, usable=usable)


def _defence(user: Elemental, skill: Skill, usable: bool) -> Forecast:
    heals = (skill.min_life + skill.max_life) / 2
    if not user.effect("life"):
        heals += skill.life_per_turn * skill.turns
    benefit: Benefit = ""
    if skill.reach != "next":
        if heals:
            benefit = "heal"
        elif skill.resistance_bonus >= user.resistance / 2 and not user.effect("resistance"):
            benefit = "shield"
    return Forecast(f"move {skill.slug}", heals=heals, benefit=benefit, usable=usable)
