"""Using a skill, and what it does where it lands."""

from battles.engine.elemental import effects
from battles.engine.elemental.state import Casting, Effect, EffectKind, Elemental, ElementalScene
from pokedex.worlds.elemental.records import ElementalDex, Skill


def effectiveness(dex: ElementalDex, skill: Skill, target: Elemental) -> float:
    return dex.effectiveness(skill.type, dex.species[target.species].types)


def use_skill(scene: ElementalScene, side: int, skill: Skill) -> None:
    battle = scene.battle
    user = battle.sides[side].fighter
    user.energy -= skill.cost
    if skill.cooldown:
        user.ready_on = {**user.ready_on, skill.slug: battle.turn + skill.cooldown + 1}
    scene.announce_move(side, skill.slug)
    if skill.accuracy < 100 and not scene.luck.chance("accuracy", skill.accuracy / 100):
        scene.say("miss", side)
        return

    target_side = 1 - side if skill.kind == "attack" else side
    targets = battle.sides[target_side]
    casting = Casting(skill.slug, user.level)
    events_before = len(scene.events)
    if skill.reach == "next":
        _lay(scene, target_side, skill, casting)
    else:
        reserves = [each for _, each in targets.reserves() if each.hp and skill.reach == "deck"]
        for target in (targets.fighter, *reserves):
            _land(scene, target_side, target, casting)
    if len(scene.events) == events_before:
        scene.say("no_effect", side)


def spring_waiting_skills(scene: ElementalScene, side: int) -> None:
    """On the Pokémon that has just switched in."""
    own = scene.battle.sides[side]
    while own.waiting and own.fighter.hp:
        casting, own.waiting = own.waiting[0], own.waiting[1:]
        scene.say("sprung", side, what=scene.battle.dex.moves[casting.skill].name)
        _land(scene, side, own.fighter, casting)


def _lay(scene: ElementalScene, side: int, skill: Skill, casting: Casting) -> None:
    own = scene.battle.sides[side]
    is_laid = any(each.skill == skill.slug for each in own.waiting)
    if not is_laid and any(each.hp for _, each in own.reserves()):
        own.waiting += (casting,)
        scene.say("laid", side, what=skill.name)


def _land(scene: ElementalScene, side: int, target: Elemental, casting: Casting) -> None:
    skill: Skill = scene.battle.dex.moves[casting.skill]
    if skill.kind == "attack":
        _attack(scene, side, target, skill, casting.level)
    else:
        _defend(scene, side, target, skill)


def _attack(scene: ElementalScene, side: int, target: Elemental, skill: Skill, level: int) -> None:
    multiplier = effectiveness(scene.battle.dex, skill, target)
    if skill.power or not multiplier:
        scene.announce_effectiveness(side, target, multiplier)
    if not multiplier:
        return
    if skill.power:
        roll = 0.85 + 0.15 * scene.luck.fraction("damage")
        force = skill.power * (4 * level + 2) / target.current_resistance + 2
        effects.wound(scene, side, target, int(multiplier * roll * force + 0.5))
    if target.hp and skill.ailment:
        chance = skill.ailment_chance / 100
        if chance == 1 or scene.luck.chance("ailment", chance):
            ailment = Effect(skill.ailment, skill.ailment_damage, skill.turns)
            effects.begin(scene, side, target, ailment)


def _defend(scene: ElementalScene, side: int, target: Elemental, skill: Skill) -> None:
    if skill.max_life:
        life = scene.luck.number("life", skill.min_life, skill.max_life)
        effects.restore_life(scene, side, target, life)
    if skill.max_energy:
        energy = scene.luck.number("energy", skill.min_energy, skill.max_energy)
        effects.restore_energy(scene, side, target, energy)
    boons: dict[EffectKind, int] = {
        "life": skill.life_per_turn,
        "energy": skill.energy_per_turn,
        "resistance": skill.resistance_bonus,
    }
    for kind, amount in boons.items():
        if amount:
            effects.begin(scene, side, target, Effect(kind, amount, skill.turns))
