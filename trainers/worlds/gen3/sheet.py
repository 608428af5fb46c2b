"""A Gen 3 Pokémon, described."""

from pokedex.dex.growth import MAX_LEVEL, STAT_NAMES, experience_for
from pokedex.worlds import WORLDS
from pokedex.worlds.gen3.descriptions import describe_move
from pokedex.worlds.gen3.growth.evolving import HIGH_FRIENDSHIP
from pokedex.worlds.gen3.growth.raising import MAX_FRIENDSHIP
from pokedex.worlds.gen3.records import Gen3Dex, Gen3Move
from pokedex.worlds.gen3.sets import stats_of
from trainers.models import Pokemon
from trainers.worlds.facts import Fact, MoveLine, Sheet, StatLine, Summary
from trainers.worlds.gen3.growing import total_experience
from trainers.worlds.gen3.rows import health_of, pp_left, set_of


def summary_of(dex: Gen3Dex, pokemon: Pokemon) -> Summary:
    details = pokemon.gen3
    hp, max_hp = health_of(dex, pokemon)
    earned, span = _level_progress(dex, pokemon)
    spent_pp = any(known.pp_used for known in pokemon.moves.all())
    return Summary(
        pokemon=pokemon,
        types=dex.species[pokemon.species.slug].types,
        hp=hp,
        max_hp=max_hp,
        status=details.get_status_display() if hp else "Fainted",
        shiny=details.shiny,
        moves=tuple(known.move.name for known in pokemon.moves.all()),
        level_progress=100 * earned // span if span else 100,
        needs_healing=hp < max_hp or bool(details.status) or spent_pp,
        held=details.item.name if details.item else "",
    )


def sheet_of(dex: Gen3Dex, pokemon: Pokemon) -> Sheet:
    built = set_of(pokemon)
    nature = dex.natures[built.nature]
    tones: dict[str | None, str] = {}
    effect = "Changes no stat."
    if nature.raises and nature.lowers and nature.raises != nature.lowers:
        tones = {nature.raises: "good", nature.lowers: "bad"}
        effect = f"{STAT_NAMES[nature.raises]} +10%, {STAT_NAMES[nature.lowers]} −10%."
    facts = [Fact("Nature", nature.name, effect)]
    if built.ability:
        ability = dex.abilities[built.ability]
        facts.append(
            Fact("Ability", ability.name, WORLDS[dex.world].describe_ability(dex, ability))
        )
    if built.gender:
        facts.append(Fact("Gender", pokemon.gen3.get_gender_display()))
    friendship = f"{built.happiness} of {MAX_FRIENDSHIP}"
    facts.append(Fact("Friendship", friendship, f"High from {HIGH_FRIENDSHIP}."))
    ivs, evs = built.ivs.by_id(), built.evs.by_id()
    earned, span = _level_progress(dex, pokemon)
    return Sheet(
        stat_columns=("IV", "EV"),
        stats=tuple(
            StatLine(STAT_NAMES[stat], value, (ivs[stat], evs[stat]), tones.get(stat, ""))
            for stat, value in stats_of(dex, built).by_id().items()
        ),
        moves=known_moves(dex, pokemon),
        facts=tuple(facts),
        experience=total_experience(dex, pokemon),
        experience_to_go=span - earned if span else None,
    )


def known_moves(dex: Gen3Dex, pokemon: Pokemon) -> tuple[MoveLine, ...]:
    return tuple(
        move_line(dex.moves[known.move.slug], pp_left(dex, known)) for known in pokemon.moves.all()
    )


def move_line(move: Gen3Move, pp: int | None = None) -> MoveLine:
    parts = (
        move.power and f"Power {move.power}",
        move.accuracy and f"{move.accuracy}%",
        f"PP {move.pp}" if pp is None else f"PP {pp}/{move.pp}",
    )
    detail = " · ".join(part for part in parts if part)
    return MoveLine(move.slug, move.name, move.type, detail, describe_move(move))


def _level_progress(dex: Gen3Dex, pokemon: Pokemon) -> tuple[int, int]:
    """The experience earned within its level, and all that the level takes."""
    curve = dex.species[pokemon.species.slug].growth
    floor = experience_for(curve, pokemon.level)
    span = experience_for(curve, min(pokemon.level + 1, MAX_LEVEL)) - floor
    return total_experience(dex, pokemon) - floor, span
