"""From two teams to a battle that is ready to open."""

from collections.abc import Iterator
from functools import lru_cache

import msgspec

from battles.engine.contract import Entrant, Setup, SetupError
from battles.engine.gen3.catalogue import Catalogue
from battles.engine.gen3.choices import MAX_TEAM
from battles.engine.gen3.definitions import NO_ITEM, Perk
from battles.engine.gen3.state import BattleState, Build, Pokemon, Side, Spot, Volatile
from battles.engine.luck import Luck
from pokedex.dex.growth import Stats
from pokedex.worlds.gen3.records import Gen3Dex
from pokedex.worlds.gen3.sets import PokemonSet, max_pp, stats_of


def new_battle(catalogue: Catalogue, setup: Setup, luck: Luck) -> BattleState:
    one, two = (_side(catalogue, index, e, luck) for index, e in enumerate(setup.entrants))
    if setup.wild and len(two.team) > 1:
        raise SetupError("a wild Pokémon fights alone")
    if setup.doubles:
        for side in (one, two):
            _add_partner(side)
    return BattleState(
        sides=(one, two),
        wild=setup.wild,
        terrain=setup.terrain,
        caught_before=setup.caught_before,
        rules=tuple(sorted(setup.rules)),
        perks=_perks(catalogue, setup),
        catalogue=catalogue,
        has_herb=any(each.item.restores_stages for each in one.team + two.team),
        doubles=setup.doubles,
        luck=luck,
    ).take_places()


def _add_partner(side: Side) -> None:
    """If no other can fight, the position is empty from the start."""
    others = side.reserves() or [each for each in side.team if not each.hp]
    if not others:
        raise SetupError(f"side {side.index + 1} needs two Pokémon for a double battle")
    side.second, others[0].place = Spot(active=others[0].slot, spent_item=NO_ITEM), side.index + 2


def _perks(catalogue: Catalogue, setup: Setup) -> tuple[tuple[Perk, ...], ...]:
    try:
        perks = tuple(tuple(catalogue.perks[slug] for slug in e.perks) for e in setup.entrants)
    except KeyError as error:
        raise SetupError(f"there is no perk {error}") from None
    return perks if any(perks) else ()


def _side(catalogue: Catalogue, index: int, entrant: Entrant, luck: Luck) -> Side:
    owner = f"side {index + 1}"
    if not 1 <= len(entrant.team) <= MAX_TEAM:
        raise SetupError(f"{owner} has {len(entrant.team)} Pokémon, and needs 1 to {MAX_TEAM}")
    team = []
    for slot, member in enumerate(entrant.team):
        try:
            pokemon_set = msgspec.convert(member, PokemonSet)
        except msgspec.ValidationError as error:
            raise SetupError(f"{owner}, Pokémon {slot + 1}: {error}") from None
        if unknown := ", ".join(_unknown_names(catalogue.dex, pokemon_set)):
            raise SetupError(f"{owner}, Pokémon {slot + 1}: there is no {unknown}")
        team.append(new_pokemon(catalogue, pokemon_set, index, slot, luck))
    lead = next((pokemon for pokemon in team if pokemon.hp), None)
    if lead is None:
        raise SetupError(f"{owner} has no Pokémon that can fight")
    # A bag may outlive an item: what the Dex no longer has is simply not offered.
    bag = {slug: n for slug, n in entrant.bag.items() if n > 0 and slug in catalogue.dex.items}
    return Side(index=index, team=team, active=lead.slot, spent_item=NO_ITEM, bag=bag)


def _unknown_names(dex: Gen3Dex, pokemon: PokemonSet) -> Iterator[str]:
    if pokemon.species not in dex.species:
        yield f"species “{pokemon.species}”"
    if pokemon.nature not in dex.natures:
        yield f"nature “{pokemon.nature}”"
    if pokemon.ability and pokemon.ability not in dex.abilities:
        yield f"ability “{pokemon.ability}”"
    if pokemon.item and pokemon.item not in dex.items:
        yield f"item “{pokemon.item}”"
    for slug in pokemon.moves:
        if slug not in dex.moves:
            yield f"move “{slug}”"


def new_pokemon(
    catalogue: Catalogue, given: PokemonSet, side: int, slot: int, luck: Luck
) -> Pokemon:
    species = catalogue.dex.species[given.species]
    stats = _stats_of(catalogue.dex, given.species, given.level, given.nature, given.ivs, given.evs)
    moves = tuple([catalogue.moves[slug] for slug in dict.fromkeys(given.moves)])
    build = Build(
        species=species.slug,
        level=given.level,
        gender=given.gender,
        shiny=given.shiny,
        happiness=given.happiness,
        nature=given.nature,
        ivs=given.ivs,
        stats=stats,
        types=species.types,
        ability=catalogue.abilities[given.ability or ""],
        item=catalogue.items[given.item or ""],
        moves=moves,
        pp_ups=given.pp_ups,
    )
    pp = {move.slug: max_pp(move.record, given.pp_ups) for move in moves}
    if given.pp:
        pp = {slug: max(0, min(most, given.pp.get(slug, most))) for slug, most in pp.items()}
    hp = stats.hp if given.hp is None else min(given.hp, stats.hp)
    status = given.status if given.status and hp else ""
    return Pokemon(
        build=build,
        side=side,
        slot=slot,
        place=side,
        name=given.nickname or species.name,
        hp=hp,
        max_hp=stats.hp,
        status=status,
        sleep_turns=luck.number("sleep_turns", 2, 5) if status == "slp" else 0,
        slept_by_foe=status == "slp",
        item=build.item,
        own_moves=moves,
        pp=pp,
        species=species.slug,
        types=species.types,
        stats=stats,
        ability=build.ability,
        moves=moves,
        volatile=Volatile(),
    )


@lru_cache(maxsize=1024)
def _stats_of(dex: Gen3Dex, species: str, level: int, nature: str, ivs: Stats, evs: Stats) -> Stats:
    """Cached, since a series of games and a search both build the same Pokémon again and again."""
    bare = PokemonSet(species=species, level=level, nature=nature, ivs=ivs, evs=evs, moves=())
    return stats_of(dex, bare)
