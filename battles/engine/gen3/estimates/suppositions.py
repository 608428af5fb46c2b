"""The sets that a foe may have, narrowed by what it has shown and put on the field in turn."""

from collections import defaultdict
from collections.abc import Sequence

from msgspec.structs import replace

from battles.engine.gen3.choices import restriction_on
from battles.engine.gen3.definitions import NO_ITEM, Move
from battles.engine.gen3.estimates.calculator.odds import damage_of
from battles.engine.gen3.estimates.forecasts import chance_to_hit
from battles.engine.gen3.items import Leftovers
from battles.engine.gen3.state import BattleState, Pokemon
from battles.engine.gen3.viewing.knowledge import is_known, known_moves
from battles.engine.scouting import MoveDamage, PossibleSet, TeamOrigin
from battles.engine.views import percent_of
from pokedex.dex.growth import Stats, stats_at
from pokedex.worlds.gen3.hidden_power_ivs import HIDDEN_POWER
from pokedex.worlds.gen3.sets import MAX_MOVES, PokemonSet, stats_of
from pokedex.worlds.gen3.teams.clauses import TeamRules
from pokedex.worlds.gen3.teams.expected_sets import (
    ExpectedSet,
    built_sets,
    generated_sets,
    raised_sets,
    run_sets,
)

_UNKNOWN_IVS = Stats()
"""Those of a foe whose Hidden Power belongs to no set, so that its type cannot be told."""


def suppositions_about(battle: BattleState, side: int, origin: TeamOrigin) -> list[PossibleSet]:
    """Of a guessed battle, whose guesses about this Pokémon they replace."""
    foe = battle.actives[side]
    expected = expected_sets(battle, foe.build.species, foe.build.level, side, origin)
    misfits = [_misfits(battle, foe, each.pokemon) for each in expected]
    fitting = [each for each, n in zip(expected, misfits, strict=True) if n == min(misfits)]
    # Sets that differ only in their moves share a battle.
    alike: dict[tuple[object, ...], list[ExpectedSet]] = defaultdict(list)
    for each in fitting:
        given = each.pokemon
        alike[each.name, given.ability, given.item, given.ivs, given.evs, given.nature].append(each)
    total = sum(each.weight for each in fitting)
    return [_supposing(battle, side, sets, total, min(misfits) > 0) for sets in alike.values()]


def expected_sets(
    battle: BattleState, species: str, level: int, side: int, origin: TeamOrigin
) -> Sequence[ExpectedSet]:
    dex = battle.catalogue.dex
    if origin.source == "built":
        return built_sets(dex, species, TeamRules(clauses=origin.clauses, bans=origin.bans))
    if origin.source == "random" and origin.fixtures:
        return generated_sets(dex, species, level, origin.fixtures, origin.bans, battle.doubles)
    if origin.source == "run":
        return run_sets(dex, species, level)
    effort = _effort_of(battle, 1 - side) if origin.source == "deck" else 0
    return raised_sets(dex, species, level, effort)


def _effort_of(battle: BattleState, side: int) -> int:
    """The EVs in a stat of this team, on average: a fair opponent has about as many."""
    species, gained, levels = battle.catalogue.dex.species, 0, 0
    for build in (pokemon.build for pokemon in battle.sides[side].team):
        untrained = stats_at(build.level, species[build.species].stats, build.ivs, Stats())
        gained += sum(build.stats.values()) - sum(untrained.values())
        levels += build.level
    # Four EVs add a point at level 100.
    return max(0, min(85, 400 * gained // (6 * levels)))


def _misfits(battle: BattleState, foe: Pokemon, given: PokemonSet) -> int:
    """How many of the things seen speak against a set."""
    shown = foe.shown + foe.exposed
    count = sum(move.tag in shown and move.slug not in given.moves for move in foe.own_moves)
    count += foe.build.ability.tag in shown and foe.build.ability.slug != given.ability
    if foe.item_shown:
        return count + (foe.item is not NO_ITEM and foe.item.slug != given.item)
    has_leftovers = isinstance(battle.catalogue.items[given.item or ""], Leftovers)
    return count + (has_leftovers and _went_unhealed(battle, foe))


def _went_unhealed(battle: BattleState, foe: Pokemon) -> bool:
    """Whether it has ended a turn hurt, and by nothing that comes after Leftovers."""
    volatile = foe.volatile
    afflictions = volatile.seeded, volatile.bound_by, volatile.cursed, volatile.nightmare
    drained = any(afflictions) or foe.status in ("brn", "psn", "tox")
    has_ended_a_turn = battle.phase == "choosing" and volatile.actions > 0
    return has_ended_a_turn and foe.hp < foe.max_hp and not drained


def _supposing(
    guessed: BattleState, side: int, sets: Sequence[ExpectedSet], total: float, is_unusual: bool
) -> PossibleSet:
    battle = guessed.clone()
    catalogue, foe = battle.catalogue, battle.actives[side]
    given = replace(sets[0].pokemon, level=foe.build.level)
    known = known_moves(guessed, guessed.actives[side], 1 - side)
    unshown = _unshown_moves(sets, {move.slug for move in known}) if not foe.transformed else {}
    foe.moves = (*known, *(catalogue.moves[slug] for slug in unshown))
    foe.pp = {move.slug: foe.pp[move.slug] if move in known else 1 for move in foe.moves}
    take_stats(foe, stats_of(catalogue.dex, given), rounds_up=False)
    foe.build = replace(
        foe.build,
        ivs=given.ivs if HIDDEN_POWER in given.moves else _UNKNOWN_IVS,
        happiness=0 if foe.knows("frustration") else given.happiness,
    )
    item = ability = ""
    if not foe.item_shown:
        foe.item, foe.volatile.choice_lock = catalogue.items[given.item or ""], ""
        item = foe.item.name if given.item else ""
    if not is_known(foe, foe.ability, 1 - side):
        foe.ability = catalogue.abilities[given.ability or ""]
        ability = foe.ability.name if given.ability else ""
    name, share = sets[0].name, sum(each.weight for each in sets) / total
    return PossibleSet(battle, share, name, unshown, item, ability, is_unusual and bool(name))


def _unshown_moves(sets: Sequence[ExpectedSet], shown: set[str]) -> dict[str, float]:
    """A move from outside a set has taken the place of one of the set's own."""
    chances: dict[str, float] = defaultdict(float)
    total, free = sum(each.weight for each in sets), MAX_MOVES - len(shown)
    for each in sets if free > 0 else ():
        rest = [slug for slug in each.pokemon.moves if slug not in shown]
        for slug in rest:
            chances[slug] += each.weight / total * min(1, free / len(rest))
    return dict(chances)


def take_stats(pokemon: Pokemon, stats: Stats, *, rounds_up: bool) -> None:
    """Its HP becomes the least, or the most, that its bar could stand for."""
    percent = percent_of(pokemon.hp, pokemon.max_hp)
    if pokemon.hp and percent < 100:
        least = (percent - 1) * stats.hp // 100 + 1
        most = stats.hp - 1 if percent == 99 else percent * stats.hp // 100
        pokemon.hp = max(least, most) if rounds_up else least
    elif pokemon.hp:
        pokemon.hp = stats.hp
    pokemon.max_hp = stats.hp
    pokemon.stats = replace(pokemon.stats, hp=stats.hp) if pokemon.transformed else stats


def blow_of(battle: BattleState, user: Pokemon, move: Move, *, is_supposed: bool) -> MoveDamage:
    target, usable, name = battle.foe_of(user), not restriction_on(user, move), move.name
    if move.record.special == "hidden_power" and is_supposed and not user.transformed:
        if user.build.ivs == _UNKNOWN_IVS:
            return MoveDamage(move.slug, name, usable=usable)
        name += f" {str(move.as_used_by(user, '').type).title()}"
    damage = damage_of(battle, user, target, move)
    if not damage.chances:
        return MoveDamage(move.slug, name, damage.move.type, usable=usable)
    hit_chance = chance_to_hit(battle, user, target, damage.move)
    knockout = 0 if target.volatile.substitute else hit_chance * damage.chance_of(target.hp)
    span, explodes = (damage.low, damage.high), move.record.special == "self_destruct"
    return MoveDamage(
        move.slug, name, damage.move.type, span, hit_chance, knockout, usable, explodes
    )
