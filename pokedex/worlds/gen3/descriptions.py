"""What a move or an item does, in sentences made from its data so that they survive an edit."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from pokedex.worlds.gen3.growth.evolution_conditions import HOLDING
from pokedex.worlds.gen3.growth.evolving import EVERSTONE
from pokedex.worlds.gen3.growth.raising import SOOTHE_BELL
from pokedex.worlds.gen3.records import BONUS_STEP, Gen3Dex, Gen3Item, Gen3Move, MoveEffect
from pokedex.worlds.gen3.vocabulary import HELD_EFFECTS, MOVE_FLAGS, SPECIAL_MOVES, STAGED_STATS

_RAISING_EFFECTS = {
    EVERSTONE: "The holder does not evolve.",
    SOOTHE_BELL: "The holder’s friendship grows twice as fast.",
}
_BATTLE_EFFECTS = {
    "focus_energy": "In battle, a Pokémon lands critical hits more often until it leaves.",
    "mist": "In battle, keeps the foe from lowering your team’s stats for 5 turns.",
}
_FLAGS_WORTH_SAYING = (
    "high_critical",
    "thaws_user",
    "hits_airborne",
    "punishes_airborne",
    "punishes_underground",
    "punishes_underwater",
    "punishes_minimised",
)
# Each as a verb, and what follows it.
_INFLICTING = {
    "brn": ("burn", "{}"),
    "frz": ("freeze", "{}"),
    "par": ("paralyse", "{}"),
    "psn": ("poison", "{}"),
    "tox": ("badly poison", "{}"),
    "slp": ("put", "{} to sleep"),
    "confusion": ("confuse", "{}"),
    "attraction": ("make", "{} fall in love, if it is of the other gender"),
    "flinch": ("make", "{} flinch"),
}
_AILMENTS = {
    "brn": "a burn",
    "frz": "freezing",
    "par": "paralysis",
    "psn": "poison",
    "tox": "poison",
    "slp": "sleep",
    "confusion": "confusion",
    "attraction": "love",
}


def describe_move(move: Gen3Move) -> str:
    return " ".join(_move_sentences(move)) or "Does damage, with no other effect."


def _move_sentences(move: Gen3Move) -> Iterator[str]:
    if move.fixed_damage:
        yield f"Always does {move.fixed_damage} damage."
    if move.max_hits > 1:
        fewest = f"{move.min_hits} to " if move.min_hits < move.max_hits else ""
        yield f"Hits {fewest}{move.max_hits} times."
    yield from _effect_sentences(move.effects)
    if move.special:
        yield SPECIAL_MOVES[move.special]
    if move.heal_percent:
        yield f"Restores {move.heal_percent}% of the user’s HP."
    if move.drain_percent:
        yield f"The user regains {move.drain_percent}% of the damage done."
    if move.recoil_divisor:
        yield f"The user takes 1/{move.recoil_divisor} of the damage done."
    yield from (MOVE_FLAGS[flag] for flag in _FLAGS_WORTH_SAYING if flag in move.flags)
    if move.spread:
        yield f"In doubles it reaches both foes{' and the partner' * (move.spread == 'all')}."
    if move.accuracy is None and move.category != "status":
        yield "Never misses."
    if move.priority:
        yield f"Usually goes {'first' if move.priority > 0 else 'last'}."


def _effect_sentences(effects: Iterable[MoveEffect]) -> Iterator[str]:
    for (chance, target, stages), group in groupby(
        effects, lambda e: (e.chance, e.target, e.stages)
    ):
        alike, whom = list(group), "the user" if target == "self" else "the foe"
        deeds = []
        if stages and (stats := _listed(STAGED_STATS[e.stat] for e in alike if e.stat)):
            by = f"{abs(stages)} stage{'s' if abs(stages) > 1 else ''}"
            deeds.append(("raise" if stages > 0 else "lower", f"{{}}’s {stats} by {by}"))
        deeds += [_INFLICTING[effect.condition] for effect in alike if effect.condition]
        for verb, rest in deeds:
            lead = (
                f"{verb.capitalize()}s" if chance in (None, 100) else f"{chance}% chance to {verb}"
            )
            yield f"{lead} {rest.format(whom)}."


def describe_item(dex: Gen3Dex, item: Gen3Item) -> str:
    return " ".join(_item_sentences(dex, item)) or "Does nothing in battle."


def _item_sentences(dex: Gen3Dex, item: Gen3Item) -> Iterator[str]:
    if item.never_fails:
        yield "Catches a wild Pokémon without fail."
    elif item.ball_percent:
        usual = f"Catches wild Pokémon, at {_times(item.ball_percent)} the usual rate"
        has_bonus = item.bonus_percent > item.ball_percent
        yield f"{usual}, {_bonus_clause(dex, item)}." if has_bonus else f"{usual}."
    if item.heal:
        yield f"Restores {item.heal} HP."
    if item.heal_percent:
        yield f"Restores {_share(item.heal_percent)} of a Pokémon’s HP."
    if item.revive_percent:
        yield f"Revives a fainted Pokémon with {_share(item.revive_percent)} of its HP."
    if item.cures:
        yield f"Cures {_listed(_AILMENTS[condition] for condition in item.cures)}."
    if item.restore_pp:
        amount = "all" if item.restore_pp >= 160 else item.restore_pp
        yield f"Restores {amount} PP to {'every move' if item.every_move else 'one move'}."
    if item.raises and not item.held_effect:
        yield f"In battle, raises {STAGED_STATS[item.raises]} by 1 stage."
    if item.battle_effect:
        yield _BATTLE_EFFECTS[item.battle_effect]
    if item.levels:
        yield f"Raises a Pokémon’s level by {item.levels}, and revives it if it has fainted."
    if item.teaches:
        yield f"Teaches {dex.moves[item.teaches].name}."
    if item.held_effect:
        yield _held_sentence(dex, item)
    if item.slug in _RAISING_EFFECTS:
        yield _RAISING_EFFECTS[item.slug]
    species = dex.species.values()
    if evolved := _listed(s.name for s in species for e in s.evolutions if e.item == item.slug):
        yield f"Evolves {evolved}."
    held = HOLDING + item.slug
    if holders := _listed(s.name for s in species for e in s.evolutions if e.condition == held):
        yield f"Lets {holders} evolve while holding it."


def _bonus_clause(dex: Gen3Dex, ball: Gen3Item) -> str:
    best, step = _times(ball.bonus_percent), _times(BONUS_STEP)
    match ball.ball_bonus:
        case "types":
            kinds = " or ".join(dex.types[slug].name for slug in ball.bonus_types)
            return f"or {best} for a {kinds} type"
        case "terrain":
            return f"or {best} in {ball.bonus_terrain} areas"
        case "caught_before":
            return f"or {best} for a species that you have caught before"
        case "low_level":
            level = (ball.bonus_percent - ball.ball_percent) // BONUS_STEP
            return f"and {step} more for each level below {level}"
    return f"and {step} more for each turn that has passed, up to {best}"


def _times(percent: int) -> str:
    return f"{percent / 100:g}×"


def _held_sentence(dex: Gen3Dex, item: Gen3Item) -> str:
    sentence = HELD_EFFECTS[item.held_effect]
    if item.boosted_type:
        name = dex.types[item.boosted_type].name
        sentence = sentence.replace("attacks of one type", f"{name} attacks")
    if item.raises:
        sentence = sentence.replace("one stat", f"its {STAGED_STATS[item.raises]}")
    return sentence


def _share(percent: int) -> str:
    return {100: "all", 50: "half"}.get(percent, f"{percent}%")


def _listed(words: Iterable[str]) -> str:
    *others, last = list(dict.fromkeys(words)) or [""]
    return f"{', '.join(others)} and {last}" if others else last
