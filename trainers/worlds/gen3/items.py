"""Gen 3's items, outside battle."""

from pokedex.dex.growth import MAX_LEVEL, Stats, experience_for
from pokedex.worlds.gen3.growth.evolution_conditions import HOLDING
from pokedex.worlds.gen3.growth.raising import learns_by_machine
from pokedex.worlds.gen3.records import Gen3Dex, Gen3Item
from pokedex.worlds.gen3.vocabulary import STATUS_WORDS
from trainers.models import Pokemon
from trainers.worlds import movesets
from trainers.worlds.base import NO_EFFECT
from trainers.worlds.facts import ItemUse
from trainers.worlds.gen3.growing import grow, total_experience
from trainers.worlds.gen3.rows import health_of
from trainers.worlds.gen3.sheet import known_moves

POCKETS = {
    "balls": "Balls",
    "medicine": "Medicine",
    "battle": "Battle items",
    "berries": "Berries",
    "held": "Held items",
    "evolution": "Evolution",
    "machines": "TMs",
}


def is_usable(item: Gen3Item) -> bool:
    restores = item.heal or item.heal_percent or item.revive_percent or item.restore_pp
    return bool(restores or item.levels or item.teaches or STATUS_WORDS.keys() & item.cures)


def is_holdable(dex: Gen3Dex, item: Gen3Item) -> bool:
    if item.held_effect or item.pocket == "held":
        return True
    steps = (step for species in dex.species.values() for step in species.evolutions)
    return any(step.condition == HOLDING + item.slug for step in steps)


def item_use(dex: Gen3Dex, pokemon: Pokemon, item: Gen3Item) -> ItemUse:
    if item.teaches:
        return _machine_use(dex, pokemon, item.teaches)
    if item.levels and pokemon.level < MAX_LEVEL:
        return ItemUse()
    hp, most = health_of(dex, pokemon)
    if not hp:
        return ItemUse("" if item.revive_percent else "It has fainted.")
    spent = {known.move.slug for known in pokemon.moves.all() if known.pp_used}
    if item.restore_pp and spent and not item.every_move:
        lacking = tuple(line for line in known_moves(dex, pokemon) if line.slug in spent)
        return ItemUse(question="Restore which move?", moves=lacking)
    helps = (
        ((item.heal or item.heal_percent) and hp < most)
        or pokemon.gen3.status in item.cures
        or (item.restore_pp and spent)
    )
    return ItemUse("" if helps else NO_EFFECT)


def _machine_use(dex: Gen3Dex, pokemon: Pokemon, move: str) -> ItemUse:
    if move in movesets.known_slugs(pokemon):
        return ItemUse(f"It already knows {dex.moves[move].name}.")
    if not learns_by_machine(dex.species[pokemon.species.slug], move):
        return ItemUse(f"It can’t learn {dex.moves[move].name}.")
    if movesets.has_room(pokemon):
        return ItemUse()
    return ItemUse(question="Forget which move?", moves=known_moves(dex, pokemon))


def use_item(dex: Gen3Dex, pokemon: Pokemon, item: Gen3Item, move: str) -> list[str]:
    if item.teaches:
        return [movesets.teach(pokemon, item.teaches, forget=move)]
    news = _treat(dex, pokemon, item, move)
    if item.levels and pokemon.level < MAX_LEVEL:
        news += _raise_level(dex, pokemon, min(MAX_LEVEL, pokemon.level + item.levels))
    return news


def _raise_level(dex: Gen3Dex, pokemon: Pokemon, level: int) -> list[str]:
    """A fainted Pokémon comes back with the HP that its maximum gains."""
    hp, old_most = health_of(dex, pokemon)
    needed = experience_for(dex.species[pokemon.species.slug].growth, level)
    news = grow(dex, pokemon, needed - total_experience(dex, pokemon), Stats(), wins=0).lines
    if hp:
        return news
    pokemon.hp = max(1, health_of(dex, pokemon)[1] - old_most)
    pokemon.save(update_fields=["hp"])
    return [f"{pokemon.name} is back on its feet!", *news]


def _treat(dex: Gen3Dex, pokemon: Pokemon, item: Gen3Item, move: str) -> list[str]:
    hp, most = health_of(dex, pokemon)
    details, news = pokemon.gen3, []
    if not hp and item.revive_percent:
        pokemon.hp, details.status = max(1, most * item.revive_percent // 100), ""
        news.append(f"{pokemon.name} is back on its feet!")
    elif 0 < hp < most and (item.heal or item.heal_percent):
        pokemon.hp = min(most, hp + max(1, item.heal + most * item.heal_percent // 100))
        news.append(f"{pokemon.name} regained {pokemon.hp - hp} HP.")
    if details.status in item.cures:
        news.append(f"{pokemon.name} is no longer {details.get_status_display().lower()}.")
        details.status = ""
    for known in pokemon.moves.all():
        if item.restore_pp and known.pp_used and (item.every_move or known.move.slug == move):
            known.pp_used = max(0, known.pp_used - item.restore_pp)
            known.save(update_fields=["pp_used"])
            news.append(f"{pokemon.name}’s {known.move.name} regained PP.")
    pokemon.save()
    details.save()
    return news
