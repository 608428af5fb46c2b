"""Using a skill, and what it does where it lands."""

from battles.engine.elemental import effects
from battles.engine.elemental.state import Casting, Effect, EffectKind, Elemental, ElementalContext
from battles.engine.events import Ref
from pokedex.worlds.elemental.records import ElementalDex, Skill


def effectiveness(dex: ElementalDex, skill: Skill, target: Elemental) -> float:
    return dex.effectiveness(skill.type, dex.species[target.species].types)


def use_skill(context: ElementalContext, side: int, skill: Skill) -> None:
    battle = context.battle
    user = battle.sides[side].fighter
    user.energy -= skill.cost
    if skill.cooldown:
        user.ready_on = {**user.ready_on, skill.slug: battle.turn + skill.cooldown + 1}
    context.announce_move(side, skill.slug, at_foe=skill.kind == "attack")
    if skill.accuracy < 100 and not context.luck.chance("accuracy", skill.accuracy / 100):
        context.say("miss", side)
        return

    target_side = 1 - side if skill.kind == "attack" else side
    targets = battle.sides[target_side]
    casting = Casting(skill.slug, user.level)
    events_before = len(context.events)
    if skill.reach == "next":
        _lay(context, target_side, skill, casting)
    else:
        reserves = [each for _, each in targets.reserves() if each.hp and skill.reach == "deck"]
        for target in (targets.fighter, *reserves):
            _land(context, target_side, target, casting)
    if len(context.events) == events_before:
        context.say("no_effect", side)


def spring_waiting_skills(context: ElementalContext, side: int) -> None:
    """On the Pokémon that has just switched in."""
    own = context.battle.sides[side]
    while own.waiting and own.fighter.hp:
        casting, own.waiting = own.waiting[0], own.waiting[1:]
        context.acting = Ref("move", casting.skill)
        context.say_of_move("sprung", side, casting.skill)
        _land(context, side, own.fighter, casting)


def _lay(context: ElementalContext, side: int, skill: Skill, casting: Casting) -> None:
    own = context.battle.sides[side]
    is_laid = any(each.skill == skill.slug for each in own.waiting)
    if not is_laid and any(each.hp for _, each in own.reserves()):
        own.waiting += (casting,)
        context.say_of_move("laid", side, skill.slug)


def _land(context: ElementalContext, side: int, target: Elemental, casting: Casting) -> None:
    skill: Skill = context.battle.dex.moves[casting.skill]
    if skill.kind == "attack":
        _attack(context, side, target, skill, casting.level)
    else:
        _defend(context, side, target, skill)


def _attack(
    context: ElementalContext, side: int, target: Elemental, skill: Skill, level: int
) -> None:
    multiplier = effectiveness(context.battle.dex, skill, target)
    if skill.power or not multiplier:
        context.announce_effectiveness(side, target, multiplier)
    if not multiplier:
        return
    if skill.power:
        roll = 0.85 + 0.15 * context.luck.fraction("damage")
        force = skill.power * (4 * level + 2) / target.current_resistance + 2
        effects.wound(context, side, target, int(multiplier * roll * force + 0.5))
    if target.hp and skill.ailment:
        chance = skill.ailment_chance / 100
        if chance == 1 or context.luck.chance("ailment", chance):
            ailment = Effect(skill.ailment, skill.ailment_damage, skill.turns)
            effects.begin(context, side, target, ailment)


def _defend(context: ElementalContext, side: int, target: Elemental, skill: Skill) -> None:
    if skill.max_life:
        life = context.luck.number("life", skill.min_life, skill.max_life)
        effects.restore_life(context, side, target, life)
    if skill.max_energy:
        energy = context.luck.number("energy", skill.min_energy, skill.max_energy)
        effects.restore_energy(context, side, target, energy)
    benefits: dict[EffectKind, int] = {
        "life": skill.life_per_turn,
        "energy": skill.energy_per_turn,
        "resistance": skill.resistance_bonus,
    }
    for kind, amount in benefits.items():
        if amount:
            effects.begin(context, side, target, Effect(kind, amount, skill.turns))
