from collections.abc import Iterator, Sequence
from random import Random

import msgspec

from pokedex.dex.growth import Stats
from pokedex.models import Item
from pokedex.worlds import WORLDS
from pokedex.worlds.gen3.generation.untrained import newborn
from pokedex.worlds.gen3.growth import evolving, raising
from pokedex.worlds.gen3.records import Gen3Dex, Gen3Item
from pokedex.worlds.gen3.sets import PokemonSet
from pokedex.worlds.gen3.teams.drafts import Draft
from pokedex.worlds.gen3.teams.legality import team_faults
from trainers.models import Gen3Details, KnownMove, Pokemon, Trainer
from trainers.worlds.base import BattleForm, OwnershipRules, as_form
from trainers.worlds.facts import EvolutionOption, Growth, ItemUse, MoveLine, Sheet, Summary
from trainers.worlds.gen3 import growing, items, rows, sheet

STARTER_LEVEL = 5


class Gen3Ownership(OwnershipRules):
    world = "gen3"
    set_class = PokemonSet
    details = ("gen3__nature", "gen3__ability", "gen3__item")
    deck_size = 6
    has_box = has_centre = picks_moves = True
    money_format = "₽{:,}"
    pockets = tuple(items.POCKETS.values())
    starting_money = 3000
    starting_bag = {"pokeball": 5}

    def starter(self, dex: Gen3Dex, species: str, random: Random) -> BattleForm:
        return self.newcomer(dex, species, STARTER_LEVEL, random)

    def newcomer(self, dex: Gen3Dex, species: str, level: int, random: Random) -> BattleForm:
        return as_form(newborn(dex, species, level, random))

    def store(self, dex: Gen3Dex, newcomers: Sequence[tuple[Pokemon, BattleForm]]) -> None:
        rows.store(dex, [(row, msgspec.convert(form, PokemonSet)) for row, form in newcomers])

    def content_of(self, form: BattleForm) -> Iterator[tuple[str, str]]:
        yield from super().content_of(form)
        yield from (("moves", slug) for slug in form["moves"])
        for section, field in (("natures", "nature"), ("abilities", "ability"), ("items", "item")):
            if form[field] is not None:
                yield section, form[field]

    def faults(self, dex: Gen3Dex, form: BattleForm) -> Iterator[str]:
        draft = msgspec.convert({**form, "nickname": ""}, Draft)
        return (fault.message for fault in team_faults(dex, [draft]))

    def battle_form(self, dex: Gen3Dex, pokemon: Pokemon, *, healed: bool) -> BattleForm:
        form = as_form(rows.set_of(pokemon))
        if not healed:
            form["hp"] = pokemon.hp
            form["status"] = pokemon.gen3.status or None
            form["pp"] = {each.move.slug: rows.pp_left(dex, each) for each in pokemon.moves.all()}
        return form

    def summary(self, dex: Gen3Dex, pokemon: Pokemon) -> Summary:
        return sheet.summary_of(dex, pokemon)

    def sheet(self, dex: Gen3Dex, pokemon: Pokemon) -> Sheet:
        return sheet.sheet_of(dex, pokemon)

    def grow(
        self, dex: Gen3Dex, pokemon: Pokemon, experience: int, effort: Stats, random: Random
    ) -> Growth:
        return growing.grow(dex, pokemon, experience, effort, wins=1)

    def heal(self, trainer: Trainer) -> None:
        super().heal(trainer)
        Gen3Details.objects.filter(pokemon__trainer=trainer).exclude(status="").update(status="")
        KnownMove.objects.filter(pokemon__trainer=trainer, pp_used__gt=0).update(pp_used=0)

    def move_line(self, dex: Gen3Dex, slug: str) -> MoveLine:
        return sheet.move_line(dex.moves[slug])

    def gift_name(self, dex: Gen3Dex, item: Gen3Item) -> str:
        return f"{item.name} ({dex.moves[item.teaches].name})" if item.teaches else item.name

    def describe_item(self, dex: Gen3Dex, item: Gen3Item) -> str:
        if item.teaches:
            line = self.move_line(dex, item.teaches)
            typed = f"{dex.types[line.type].name} · " if line.type else ""
            return f"Teaches {line.name} ({typed}{line.detail}). {line.description}"
        return super().describe_item(dex, item)

    def pocket_of(self, item: Gen3Item) -> str:
        return items.POCKETS[item.pocket]

    def leads_its_pocket(self, item: Gen3Item) -> bool:
        return bool(item.heal)

    def is_usable(self, item: Gen3Item) -> bool:
        return items.is_usable(item)

    def move_taught_by(self, item: Gen3Item) -> str | None:
        return item.teaches

    def item_use(self, dex: Gen3Dex, pokemon: Pokemon, item: Gen3Item) -> ItemUse:
        return items.item_use(dex, pokemon, item)

    def use_item(
        self, dex: Gen3Dex, pokemon: Pokemon, item: Gen3Item, move: str, random: Random
    ) -> list[str]:
        return items.use_item(dex, pokemon, item, move)

    def is_holdable(self, dex: Gen3Dex, item: Gen3Item) -> bool:
        return items.is_holdable(dex, item)

    def swap_held(self, pokemon: Pokemon, item: Item | None) -> Item | None:
        held, pokemon.gen3.item = pokemon.gen3.item, item
        pokemon.gen3.save(update_fields=["item"])
        return held

    def recallable_moves(self, dex: Gen3Dex, pokemon: Pokemon) -> list[str]:
        return raising.recallable_moves(dex, pokemon.species.slug, pokemon.level)

    def evolution_options(self, dex: Gen3Dex, pokemon: Pokemon) -> list[EvolutionOption]:
        built = rows.set_of(pokemon)
        stopped = ", without an Everstone" if built.item == evolving.EVERSTONE else ""
        return [
            EvolutionOption(
                into=step.into,
                name=dex.species[step.into].name,
                requirement=WORLDS[self.world].describe_evolution(dex, step) + stopped,
                qualified=growing.qualifies(dex, built, step),
                item=step.item,
            )
            for step in evolving.paths_of(dex, built)
        ]

    def evolve(self, dex: Gen3Dex, pokemon: Pokemon, into: str) -> tuple[Growth, list[BattleForm]]:
        growth, shells = growing.evolve(dex, pokemon, into)
        return growth, [as_form(shell) for shell in shells]
