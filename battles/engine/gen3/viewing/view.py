"""The field and the two teams, as one viewer may see them."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import compress
from operator import attrgetter
from types import MappingProxyType

from battles.engine.gen3.choices import must_leave
from battles.engine.gen3.definitions import NO_ABILITY, Ability, Item, Move
from battles.engine.gen3.state import BattleState, Pokemon, Side, Volatile
from battles.engine.gen3.viewing.knowledge import is_known, known_moves
from battles.engine.gen3.weather import WEATHER_WORDS
from battles.engine.views import (
    Badge,
    Fact,
    Gauge,
    MoveView,
    PokemonView,
    SideView,
    percent_of,
    real_name_of,
)
from pokedex.dex.growth import STAT_NAMES, Stats
from pokedex.worlds.gen3.hidden_power import hidden_power_of
from pokedex.worlds.gen3.sets import max_pp
from pokedex.worlds.gen3.vocabulary import STAGED_STATS, STATUS_WORDS

_SCREEN_WORDS = {
    "reflect": "Reflect",
    "light_screen": "Light Screen",
    "safeguard": "Safeguard",
    "mist": "Mist",
}
# The id and badge of each field of `Volatile`, when it is set. Everyone saw each of these begin.
_VOLATILES = {
    "substitute": ("substitute", Badge("Substitute", "good")),
    "confusion_turns": ("confusion", Badge("Confused", "bad")),
    "attracted": ("attraction", Badge("In love", "bad")),
    "seeded": ("leech_seed", Badge("Leech Seed", "bad")),
    "cursed": ("curse", Badge("Cursed", "bad")),
    "nightmare": ("nightmare", Badge("Nightmare", "bad")),
    "yawn_turns": ("yawn", Badge("Drowsy", "bad")),
    "taunt_turns": ("taunt", Badge("Taunted", "bad")),
    "tormented": ("torment", Badge("Tormented", "bad")),
    "encore": ("encore", Badge("Encore", "bad")),
    "cornered": ("trapped", Badge("Can’t escape", "bad")),
    "identified": ("foresight", Badge("Identified", "bad")),
    "recharging": ("recharge", Badge("Must recharge", "bad")),
    "rooted": ("ingrain", Badge("Ingrain", "good")),
    "focused": ("focus_energy", Badge("Focused", "good")),
    "flash_fire": ("flash_fire", Badge("Flash Fire", "good")),
    "charges": ("charge", Badge("Charged", "good")),
    "lock_on_turns": ("lock_on", Badge("Taking aim", "good")),
    "destiny_bond": ("destiny_bond", Badge("Destiny Bond", "good")),
    "grudge": ("grudge", Badge("Grudge", "good")),
    "imprisoning": ("imprison", Badge("Imprison", "good")),
    "raging": ("rage", Badge("Rage", "good")),
    "copied_ivs": ("transform", Badge("Transformed")),
}
_volatile_flags = attrgetter(*_VOLATILES)


def is_deciding(battle: BattleState, side: int) -> bool:
    if battle.phase == "replacing":
        return any(must_leave(battle, pokemon) for pokemon in battle.actives[side::2])
    return battle.phase == "choosing"


def field_badges(battle: BattleState) -> tuple[Badge, ...]:
    if not battle.weather:
        return ()
    return (Badge(_lasting(WEATHER_WORDS[battle.weather], battle.weather_turns)),)


def still_benched(side: Side, before: Side) -> list[int]:
    """The slots whose earlier views still hold."""
    out = side.active, before.active, (side.second or side).active, (before.second or before).active
    return [
        slot
        for slot, pokemon in enumerate(side.team)
        if slot not in out and pokemon == before.team[slot]
    ]


def side_view(
    battle: BattleState,
    index: int,
    viewer: int | None,
    unchanged: Mapping[int, PokemonView | None] = MappingProxyType({}),
) -> SideView:
    side = battle.sides[index]
    viewer = index if battle.open_teams else viewer
    team = tuple(
        [
            unchanged.get(pokemon.slot) or _pokemon_view(battle, pokemon, viewer)
            if pokemon.seen or viewer == index
            else None
            for pokemon in side.team
        ]
    )
    second = side.second or side
    others = {
        "spikes": side.spikes,
        "wish": max(side.wish_turns, second.wish_turns),
        "future_sight": int(bool(side.foreseen or second.foreseen)),
    }
    is_plain = not (side.screens or any(others.values()))
    return SideView(
        team=team,
        active=side.active,
        badges=() if is_plain else tuple(_side_badges(side)),
        conditions={} if is_plain else side.screens | {k: n for k, n in others.items() if n},
        second=side.second.active if side.second else None,
    )


def _lasting(text: str, turns: int) -> str:
    return f"{text} ({turns} turn{'s' if turns > 1 else ''})" if turns else text


def _side_badges(side: Side) -> Iterator[Badge]:
    for screen, words in _SCREEN_WORDS.items():
        if screen in side.screens:
            yield Badge(_lasting(words, side.screens[screen]), "good")
    if side.spikes:
        yield Badge(f"Spikes ×{side.spikes}", "bad")
    for spot in side.spots:
        if spot.wish_turns:
            yield Badge("Wish", "good")
        if spot.foreseen:
            yield Badge(f"{spot.foreseen.move.name} coming", "bad")


def _pokemon_view(battle: BattleState, pokemon: Pokemon, viewer: int | None) -> PokemonView:
    on_field, own = pokemon is battle.actives[pokemon.place], viewer == pokemon.side
    moves, build, volatile = known_moves(battle, pokemon, viewer), pokemon.build, pokemon.volatile
    volatiles = _volatiles(volatile) if on_field else {}
    has_badges = volatiles or volatile.stages or volatile.lock or volatile.dampens
    ability = pokemon.ability if is_known(pokemon, pokemon.ability, viewer) else None
    item = pokemon.item if own or pokemon.item_shown else None
    # A transformed Pokémon has the foe's exact stats, which would give its training away.
    stats = pokemon.stats if own and not pokemon.transformed else None
    facts, names, figures = _described(ability, item, moves, stats, stats and build.ivs)
    return PokemonView(
        species=pokemon.species,
        name=pokemon.name,
        real_name=real_name_of(battle.catalogue.dex, build.species, pokemon.name),
        level=build.level,
        percent=percent_of(pokemon.hp, pokemon.max_hp),
        hp=Gauge("HP", pokemon.hp, pokemon.max_hp) if own else None,
        gender=build.gender,
        shiny=build.shiny,
        types=pokemon.types,
        status=STATUS_WORDS.get(pokemon.status, ""),
        badges=tuple(_badges(battle, volatile)) if on_field and has_badges else (),
        facts=facts,
        moves=names,
        known_moves=tuple([_move_view(pokemon, move, viewer) for move in moves]),
        status_id=pokemon.status,
        stages=volatile.stages.copy(),
        volatiles=volatiles,
        turns_asleep=pokemon.turns_slept,
        ability=ability.slug if ability else None,
        item=item.slug if item else None,
        stats=figures.copy(),
    )


def _move_view(pokemon: Pokemon, move: Move, viewer: int | None) -> MoveView:
    # A spectator cannot count PP: either side's Pressure may still be a secret.
    if viewer is None or (viewer != pokemon.side and pokemon.transformed):
        return MoveView(move.slug)
    return _counted(move, pokemon.pp[move.slug], pokemon.build.pp_ups, viewer == pokemon.side)


@lru_cache(maxsize=8192)
def _counted(move: Move, left: int, pp_ups: int, is_own: bool) -> MoveView:
    most = max_pp(move.record, pp_ups)
    assumed = most if is_own else max_pp(move.record, 3)
    return MoveView(move.slug, left + assumed - most, assumed)


def _volatiles(volatile: Volatile) -> dict[str, int]:
    flags = _volatile_flags(volatile)
    found = {name: 1 for name, _ in compress(_VOLATILES.values(), flags)} if any(flags) else {}
    if volatile.perish_turns:
        found["perish_song"] = min(3, volatile.perish_turns)
    if volatile.stockpile:
        found["stockpile"] = volatile.stockpile
    if volatile.disabled:
        found["disable"] = 1
    if volatile.bound_by:
        found["bound"] = 1
    if volatile.hiding:
        found[volatile.hiding] = 1
    return found


def _badges(battle: BattleState, volatile: Volatile) -> Iterator[Badge]:
    moves = battle.catalogue.moves
    for stat, name in STAGED_STATS.items() if volatile.stages else ():
        if stage := volatile.stages.get(stat):
            text = f"{name[0].upper()}{name[1:]} {'+' if stage > 0 else '−'}{abs(stage)}"
            yield Badge(text, "good" if stage > 0 else "bad")
    yield from [badge for _, badge in compress(_VOLATILES.values(), _volatile_flags(volatile))]
    if volatile.perish_turns:
        yield Badge(f"Perish {min(3, volatile.perish_turns)}", "bad")
    if volatile.disabled:
        yield Badge(f"{moves[volatile.disabled].name} disabled", "bad")
    if volatile.bound_by:
        yield Badge(f"Held by {moves[volatile.bound_by].name}", "bad")
    if volatile.stockpile:
        yield Badge(f"Stockpile ×{volatile.stockpile}", "good")
    if volatile.lock and not volatile.recharging:
        yield Badge(volatile.hiding.capitalize() or f"Using {volatile.lock.name}")
    for type_ in volatile.dampens:
        yield Badge(f"{type_.title()} weakened")


@lru_cache(maxsize=2048)
def _described(
    ability: Ability | None,
    item: Item | None,
    moves: tuple[Move, ...],
    stats: Stats | None,
    ivs: Stats | None,
) -> tuple[tuple[Fact, ...], tuple[str, ...], dict[str, int]]:
    """The facts, the moves' names and the stats, which few turns change. None is a secret."""
    figures = dict(zip(STAT_NAMES, stats.values(), strict=True)) if stats else {}
    facts = [Fact("Ability", ability.name)] if ability and ability is not NO_ABILITY else []
    facts += [Fact("Item", item.name)] if item else []
    facts += [Fact(STAT_NAMES[stat], str(value)) for stat, value in figures.items()][1:]
    for move in moves:
        if ivs and move.record.special == "hidden_power":
            power = hidden_power_of(ivs)
            facts.append(Fact(move.name, f"{power.type.title()} {power.power}"))
    return tuple(facts), tuple(move.name for move in moves), figures
