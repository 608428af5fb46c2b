"""Items from the bag: `item SLUG SLOT [MOVE]` and `ball SLUG`."""

from collections.abc import Iterator

from battles.engine.gen3.conditions import cure, suffered
from battles.engine.gen3.health import set_hp
from battles.engine.gen3.state import BattleState, Pokemon, Side
from battles.engine.gen3.stats import MAX_STAGE, shift_stage
from battles.engine.gen3.switching import announce, arrive
from pokedex.worlds.gen3.records import Gen3Item
from pokedex.worlds.gen3.sets import max_pp

_MIST_TURNS = 5


def item_choices(battle: BattleState, side: Side) -> Iterator[str]:
    """Only those that would have an effect."""
    items = [battle.catalogue.items[slug].record for slug in side.bag]
    # The best ball comes last, where a hasty key will not waste it.
    for item in sorted(items, key=lambda item: (item.never_fails, item.ball_percent, item.slug)):
        slug = item.slug
        if item.ball_percent or item.never_fails:
            if battle.wild and side.index == 0:
                yield f"ball {slug}"
            continue
        for pokemon in side.team:
            choice = f"item {slug} {pokemon.slot + 1}"
            if item.restore_pp and not item.every_move:
                yield from (f"{choice} {move}" for move in spent_pp(pokemon))
            elif _would_help(item, side, pokemon):
                yield choice


def _would_help(item: Gen3Item, side: Side, pokemon: Pokemon) -> bool:
    if not pokemon.hp:
        return item.revive_percent > 0
    return bool(
        ((item.heal or item.heal_percent) and pokemon.hp < pokemon.max_hp)
        or suffered(pokemon, item.cures)
        or (item.restore_pp and spent_pp(pokemon))
        or (side.is_out(pokemon.slot) and _would_help_on_field(item, side, pokemon))
    )


def _would_help_on_field(item: Gen3Item, side: Side, pokemon: Pokemon) -> bool:
    stat = _stat_raised_by(item)
    return bool(
        (stat and pokemon.volatile.stages.get(stat, 0) < MAX_STAGE)
        or (item.battle_effect == "focus_energy" and not pokemon.volatile.focused)
        or (item.battle_effect == "mist" and "mist" not in side.screens)
    )


def _stat_raised_by(item: Gen3Item) -> str | None:
    """A berry that raises a stat only does so when held."""
    return None if item.held_effect else item.raises


def full_pp(pokemon: Pokemon) -> dict[str, int]:
    return {move.slug: max_pp(move.record, pokemon.build.pp_ups) for move in pokemon.moves}


def spent_pp(pokemon: Pokemon) -> dict[str, int]:
    """How many PP each move lacks, for a conscious Pokémon's moves that lack any."""
    lacking = {slug: most - pokemon.pp[slug] for slug, most in full_pp(pokemon).items()}
    return {slug: pp for slug, pp in lacking.items() if pp > 0 and pokemon.hp}


def take_from_bag(battle: BattleState, side: Side, slug: str) -> Gen3Item:
    side.bag[slug] -= 1
    if not side.bag[slug]:
        del side.bag[slug]
    side.items_used[slug] = side.items_used.get(slug, 0) + 1
    return battle.catalogue.items[slug].record


def use_item(battle: BattleState, side: Side, choice: str) -> None:
    _, slug, slot, *only_move = choice.split()
    item, pokemon = take_from_bag(battle, side, slug), side.team[int(slot) - 1]
    is_active = side.is_out(pokemon.slot)
    # Naming it makes it known, even if it has never left the bench.
    pokemon.seen = True
    battle.say("item_used", pokemon, battle.catalogue.items[slug].mention)
    if not pokemon.hp:
        if item.revive_percent:
            pokemon.hp = pokemon.max_hp * item.revive_percent // 100 or 1
            battle.say("revived", pokemon, exact_hp=(pokemon.hp, pokemon.max_hp))
        if is_active and pokemon.hp:
            # It had left its position empty, for want of a reserve.
            announce(battle, pokemon)
            arrive(battle, pokemon)
        return
    if (item.heal or item.heal_percent) and pokemon.hp < pokemon.max_hp:
        hp = pokemon.hp + (item.heal + pokemon.max_hp * item.heal_percent // 100 or 1)
        if is_active:
            set_hp(battle, pokemon, hp, "healed")
        else:
            pokemon.hp = min(hp, pokemon.max_hp)
            battle.say("healed", pokemon, exact_hp=(pokemon.hp, pokemon.max_hp))
    for condition in suffered(pokemon, item.cures):
        cure(battle, pokemon, condition)
    if item.restore_pp:
        for move, lacking in spent_pp(pokemon).items():
            if item.every_move or move in only_move:
                pokemon.pp[move] += min(lacking, item.restore_pp)
        battle.say("pp_refilled", pokemon)
    if is_active:
        _help_on_field(battle, item, side, pokemon)


def _help_on_field(battle: BattleState, item: Gen3Item, side: Side, pokemon: Pokemon) -> None:
    if stat := _stat_raised_by(item):
        shift_stage(battle, pokemon, stat, 1)
    if item.battle_effect == "focus_energy" and not pokemon.volatile.focused:
        pokemon.volatile.focused = True
        battle.say("focused", pokemon)
    if item.battle_effect == "mist" and "mist" not in side.screens:
        side.screens["mist"] = _MIST_TURNS
        battle.say("mist_began", pokemon)
