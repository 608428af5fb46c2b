"""The field and the two teams, as one viewer may see them."""

from collections.abc import Iterator

from battles.engine.gen3.choices import must_leave
from battles.engine.gen3.definitions import NO_ABILITY
from battles.engine.gen3.knowledge import is_known, known_moves
from battles.engine.gen3.state import Battle, Pokemon, Side, Volatile
from battles.engine.gen3.weather import WEATHER_WORDS
from battles.engine.views import Badge, Fact, Gauge, PokemonView, SideView, percent_of, real_name_of
from pokedex.dex.growth import STAT_NAMES
from pokedex.worlds.gen3.hidden_power import hidden_power_of
from pokedex.worlds.gen3.vocabulary import STAGED_STATS, STATUS_WORDS

_SCREEN_WORDS = {
    "reflect": "Reflect",
    "light_screen": "Light Screen",
    "safeguard": "Safeguard",
    "mist": "Mist",
}
# By the field of `Volatile` that is set. Everyone saw each of these begin.
_BADGES = {
    "substitute": Badge("Substitute", "good"),
    "confusion_turns": Badge("Confused", "bad"),
    "attracted": Badge("In love", "bad"),
    "seeded": Badge("Leech Seed", "bad"),
    "cursed": Badge("Cursed", "bad"),
    "nightmare": Badge("Nightmare", "bad"),
    "yawn_turns": Badge("Drowsy", "bad"),
    "taunt_turns": Badge("Taunted", "bad"),
    "tormented": Badge("Tormented", "bad"),
    "encore": Badge("Encore", "bad"),
    "cornered": Badge("Can’t escape", "bad"),
    "identified": Badge("Identified", "bad"),
    "recharging": Badge("Must recharge", "bad"),
    "rooted": Badge("Ingrain", "good"),
    "focused": Badge("Focused", "good"),
    "flash_fire": Badge("Flash Fire", "good"),
    "charges": Badge("Charged", "good"),
    "lock_on_turns": Badge("Taking aim", "good"),
    "destiny_bond": Badge("Destiny Bond", "good"),
    "grudge": Badge("Grudge", "good"),
    "imprisoning": Badge("Imprison", "good"),
    "raging": Badge("Rage", "good"),
    "copied_ivs": Badge("Transformed"),
}


def is_deciding(battle: Battle, side: int) -> bool:
    replacing = battle.phase == "replacing" and must_leave(battle.actives[side])
    return replacing or battle.phase == "choosing"


def field_badges(battle: Battle) -> tuple[Badge, ...]:
    if not battle.weather:
        return ()
    return (Badge(_lasting(WEATHER_WORDS[battle.weather], battle.weather_turns)),)


def side_view(battle: Battle, index: int, viewer: int | None) -> SideView:
    side = battle.sides[index]
    team = tuple(
        _pokemon_view(battle, pokemon, viewer) if pokemon.seen or viewer == index else None
        for pokemon in side.team
    )
    return SideView(team=team, active=side.active, badges=tuple(_side_badges(side)))


def _lasting(text: str, turns: int) -> str:
    return f"{text} ({turns} turn{'s' if turns > 1 else ''})" if turns else text


def _side_badges(side: Side) -> Iterator[Badge]:
    for screen, words in _SCREEN_WORDS.items():
        if screen in side.screens:
            yield Badge(_lasting(words, side.screens[screen]), "good")
    if side.spikes:
        yield Badge(f"Spikes ×{side.spikes}", "bad")
    if side.wish_turns:
        yield Badge("Wish", "good")
    if side.foreseen:
        yield Badge(f"{side.foreseen.move.name} coming", "bad")


def _pokemon_view(battle: Battle, pokemon: Pokemon, viewer: int | None) -> PokemonView:
    on_field = pokemon is battle.actives[pokemon.side]
    return PokemonView(
        species=pokemon.species,
        name=pokemon.name,
        real_name=real_name_of(battle.catalogue.dex, pokemon.build.species, pokemon.name),
        level=pokemon.build.level,
        percent=percent_of(pokemon.hp, pokemon.max_hp),
        hp=Gauge("HP", pokemon.hp, pokemon.max_hp) if viewer == pokemon.side else None,
        gender=pokemon.build.gender,
        shiny=pokemon.build.shiny,
        types=pokemon.types,
        status=STATUS_WORDS.get(pokemon.status, ""),
        badges=tuple(_badges(battle, pokemon.volatile)) if on_field else (),
        facts=tuple(_facts(pokemon, viewer)),
        moves=tuple([move.name for move in known_moves(battle, pokemon, viewer)]),
    )


def _badges(battle: Battle, volatile: Volatile) -> Iterator[Badge]:
    moves = battle.catalogue.moves
    for stat, name in STAGED_STATS.items() if volatile.stages else ():
        if stage := volatile.stages.get(stat):
            text = f"{name[0].upper()}{name[1:]} {'+' if stage > 0 else '−'}{abs(stage)}"
            yield Badge(text, "good" if stage > 0 else "bad")
    yield from [badge for field, badge in _BADGES.items() if getattr(volatile, field)]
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


def _facts(pokemon: Pokemon, viewer: int | None) -> Iterator[Fact]:
    if pokemon.ability is not NO_ABILITY and is_known(pokemon, pokemon.ability, viewer):
        yield Fact("Ability", pokemon.ability.name)
    if viewer == pokemon.side or pokemon.item_shown:
        yield Fact("Item", pokemon.item.name)
    # A transformed Pokémon has the foe's exact stats, which would give its training away.
    if viewer == pokemon.side and not pokemon.transformed:
        for name, value in list(zip(STAT_NAMES.values(), pokemon.stats.values(), strict=True))[1:]:
            yield Fact(name, str(value))
        for move in pokemon.moves:
            if move.record.special == "hidden_power":
                power = hidden_power_of(pokemon.build.ivs)
                yield Fact(move.name, f"{power.type.title()} {power.power}")
