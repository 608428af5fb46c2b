"""A Pokémon as it would be after some training, for trying out against a foe."""

from collections.abc import Iterator

from pokedex.dex import AnyDex
from pokedex.dex.growth import MAX_LEVEL
from pokedex.dex.records import LearnedMove, Species
from pokedex.worlds.gen3.records import Gen3Move
from pokedex.worlds.gen3.sets import MAX_MOVES
from trainers.worlds import OWNERSHIP_RULES
from trainers.worlds.base import BattleForm

AVERAGE_POWER = 60


def power_of(dex: AnyDex, move: str) -> int:
    """0 for a move that is no attack. One that has no set power, as Low Kick, counts as average."""
    record = dex.moves[move]
    if isinstance(record, Gen3Move) and record.category != "status":
        return record.power or AVERAGE_POWER
    return getattr(record, "power", 0)


def learned_between(species: Species, above: int, level: int) -> Iterator[LearnedMove]:
    by_level = sorted(species.learnset, key=lambda each: each.level)
    return (each for each in by_level if each.method == "level" and above < each.level <= level)


def with_move(dex: AnyDex, form: BattleForm, move: str) -> BattleForm:
    """In place of its weakest, if it has no room. Where moves follow the level, it is unchanged."""
    if not OWNERSHIP_RULES[dex.world].picks_moves or move in form["moves"]:
        return form
    strongest = sorted(form["moves"], key=lambda known: -power_of(dex, known))
    return {**form, "moves": [*strongest[: MAX_MOVES - 1], move]}


def at_level(dex: AnyDex, form: BattleForm, level: int) -> BattleForm:
    """With the attacks that it learns on the way, and an evolution that needs only the level."""
    species, level = dex.species[form["species"]], min(MAX_LEVEL, max(level, form["level"]))
    for learned in learned_between(species, form["level"], level):
        if power_of(dex, learned.move):
            form = with_move(dex, form, learned.move)
    reached = (
        step.into
        for step in species.evolutions
        if step.level and form["level"] < step.level <= level and not (step.item or step.condition)
    )
    return {**form, "level": level, "species": next(reached, species.slug)}
