"""What would break a Gen 3 battle, or leave part of a record with nothing to do."""

from collections.abc import Container, Iterable, Iterator

from pokedex.worlds.gen3.records import Gen3Dex, Gen3Item, Gen3Move, Gen3Species
from pokedex.worlds.gen3.vocabulary import ABILITY_EFFECTS, HELD_EFFECTS, MOVE_FLAGS, SPECIAL_MOVES
from pokedex.worlds.gen3.vocabulary.moves import ON_ATTACKS, ON_FOE, OWN_DAMAGE

_FIELD_NEEDED_BY = {
    "cure": "cures",
    "pinch_stat": "raises",
    "restore_pp": "restore_pp",
    "slight_type_boost": "boosted_type",
    "type_boost": "boosted_type",
}
_FIELD_OF_BONUS = {"types": "bonus_types", "terrain": "bonus_terrain"}


def battle_faults(dex: Gen3Dex) -> Iterator[str]:
    for move in dex.moves.values():
        yield from (f"{move.name}: {fault}" for fault in _move_faults(move))
    for item in dex.items.values():
        yield from (f"{item.name}: {fault}" for fault in _item_faults(dex, item))
    for species in dex.species.values():
        yield from (f"{species.name}: {fault}" for fault in _species_faults(dex, species))
    for event in dex.events.values():
        for item in (dex.items[option.item] for option in event.options if option.item):
            if item.pocket != "balls" and not item.held_effect:
                yield f"{event.name}: {item.name} is neither a ball nor of use when held"
    for ability in dex.abilities.values():
        unknown = _unknown([ability.effect], ABILITY_EFFECTS, "ability effects")
        yield from (f"{ability.name}: {fault}" for fault in unknown)


def _unknown(names: Iterable[str | None], known: Container[str], kind: str) -> Iterator[str]:
    return (f"“{name}” is not among the {kind}" for name in names if name and name not in known)


def _move_faults(move: Gen3Move) -> Iterator[str]:
    yield from _unknown(move.flags, MOVE_FLAGS, "move flags")
    yield from _unknown([move.special], SPECIAL_MOVES, "special effects")
    if move.min_hits > move.max_hits:
        yield "its fewest hits are more than its most"
    if move.special in ON_FOE and move.target != "foe":
        yield f"“{move.special}” needs the foe as its target"
    if move.spread and (move.target != "foe" or move.special == "future_sight"):
        yield "only a move that strikes the foe at once can be spread"
    for effect in move.effects:
        if bool(effect.stat) != bool(effect.stages):
            yield "an effect that changes a stat needs both the stat and the stages"
        elif not (effect.stat or effect.condition):
            yield "an effect needs a condition or a stat"
        if effect.chance == 0:
            yield "an effect with a chance of 0 would never happen"
        if effect.target == "foe" and move.target != "foe":
            yield "an effect on the foe needs the foe as the move’s target"
    if move.special == "future_sight" and _involves_user(move):
        yield "“future_sight” may land after the user has left, so it cannot involve the user"
    if move.category == "status":
        yield from _status_move_faults(move)
    elif move.special == "bide":
        if move.target != "self":
            yield "“bide” needs the user as its target"
    elif not (move.power or move.fixed_damage or move.special in OWN_DAMAGE):
        yield (
            "an attack needs power, fixed damage, or a special rule that sets its damage; "
            "a move that does no damage needs the category “status”"
        )
    elif move.target != "foe":
        yield "an attack needs the foe as its target"


def _involves_user(move: Gen3Move) -> bool:
    moves_hp = move.drain_percent or move.recoil_divisor or move.heal_percent
    on_user = any(effect.target == "self" for effect in move.effects)
    return bool(moves_hp) or on_user or "contact" in move.flags


def _status_move_faults(move: Gen3Move) -> Iterator[str]:
    if not (move.effects or move.heal_percent or move.special):
        yield "it would do nothing: a status move needs an effect, healing or a special effect"
    if move.special in (*OWN_DAMAGE, *ON_ATTACKS, "bide"):
        yield f"“{move.special}” works only on an attack"
    damaging = move.power, move.fixed_damage, move.drain_percent, move.recoil_divisor
    if any(damaging) or move.max_hits > 1:
        yield "a status move has no use for power, fixed damage, drain, recoil or several hits"


def _item_faults(dex: Gen3Dex, item: Gen3Item) -> Iterator[str]:
    yield from _unknown([item.held_effect], HELD_EFFECTS, "held effects")
    yield from _unknown([item.teaches], dex.moves, "moves")
    yield from _unknown([item.boosted_type, *item.bonus_types], dex.types, "types")
    if (field := _FIELD_NEEDED_BY.get(item.held_effect)) and not getattr(item, field):
        yield f"“{item.held_effect}” needs a value for “{field}”"
    if item.held_effect == "heal" and not (item.heal or item.heal_percent):
        yield "“heal” needs an amount to heal"
    if item.pocket == "balls" and not (item.ball_percent or item.never_fails):
        yield "a ball needs a ball percent, such as 100, or must never fail"
    yield from _bonus_faults(item)
    if item.pocket == "machines" and not item.teaches:
        yield "a machine needs a move to teach"
    if item.pocket in ("medicine", "battle") and not _has_a_use(item):
        yield "it would do nothing: it must heal, revive, cure, restore PP or raise something"


def _bonus_faults(item: Gen3Item) -> Iterator[str]:
    if bool(item.ball_bonus) != bool(item.bonus_percent):
        yield "a ball bonus and its bonus percent go together"
    for bonus, field in _FIELD_OF_BONUS.items():
        if (item.ball_bonus == bonus) != bool(getattr(item, field)):
            yield f"the ball bonus “{bonus}” and a value for “{field}” go together"


def _has_a_use(item: Gen3Item) -> bool:
    restores = item.heal or item.heal_percent or item.revive_percent or item.restore_pp
    in_battle = item.raises or item.battle_effect or item.held_effect
    return bool(restores or item.cures or item.levels or in_battle)


def _species_faults(dex: Gen3Dex, species: Gen3Species) -> Iterator[str]:
    yield from _unknown(species.abilities, dex.abilities, "abilities")
    yield from _unknown([species.form_of, species.mother], dex.species, "species")
    for event in species.events:
        yield from _unknown(event.moves, dex.moves, "moves")
        yield from _unknown([event.nature], dex.natures, "natures")
        yield from _unknown([event.ability], dex.abilities, "abilities")
        if len(event.ivs) not in (0, 6):
            yield "an event fixes all six IVs, or none"
    if (base := dex.species.get(species.form_of or "")) and base.form_of:
        yield "it can only be a form of a species that is not itself a form"
    if not species.types or len(set(species.types)) < len(species.types):
        yield "it needs one type, or two different ones"
