from random import Random

import msgspec

from pokedex.dex.growth import MAX_LEVEL, Stats, experience_for
from pokedex.models import Ability, Item, Move, Nature, Species
from pokedex.worlds.gen3.newborn import newborn
from pokedex.worlds.gen3.records import Gen3Dex
from pokedex.worlds.gen3.sets import PokemonSet, stats_of
from trainers.models import Gen3Details, KnownMove, Pokemon, Trainer
from trainers.worlds.upbringing import BattleForm, Summary, Upbringing

STARTER_LEVEL = 5


class Gen3Upbringing(Upbringing):
    world = "gen3"
    details = ("gen3__nature", "gen3__ability", "gen3__item")
    deck_size = 6
    starting_money = 3000
    starting_bag = {"pokeball": 5}

    def starter(self, dex: Gen3Dex, species: str, random: Random) -> BattleForm:
        return _as_form(newborn(dex, species, STARTER_LEVEL, random))

    def store(self, dex: Gen3Dex, trainer: Trainer, form: BattleForm) -> Pokemon:
        newcomer = msgspec.convert(form, PokemonSet)
        pokemon = Pokemon.objects.create(
            trainer=trainer,
            species=Species.objects.get(world=self.world, slug=newcomer.species),
            nickname=newcomer.nickname,
            level=newcomer.level,
            experience=experience_for(dex.species[newcomer.species].growth, newcomer.level),
            hp=newcomer.hp,
        )
        Gen3Details.objects.create(
            pokemon=pokemon,
            gender=newcomer.gender or "",
            shiny=newcomer.shiny,
            nature=Nature.objects.get(world=self.world, slug=newcomer.nature),
            ability=Ability.objects.filter(world=self.world, slug=newcomer.ability).first(),
            item=Item.objects.filter(world=self.world, slug=newcomer.item).first(),
            friendship=newcomer.happiness,
            status=newcomer.status or "",
            ivs=newcomer.ivs.by_id(),
            evs=newcomer.evs.by_id(),
        )
        for slot, slug in enumerate(newcomer.moves):
            full = dex.moves[slug].pp
            KnownMove.objects.create(
                pokemon=pokemon,
                slot=slot,
                move=Move.objects.get(world=self.world, slug=slug),
                pp_used=max(0, full - newcomer.pp.get(slug, full)),
            )
        return pokemon

    def battle_form(self, dex: Gen3Dex, pokemon: Pokemon, *, healed: bool) -> BattleForm:
        form = _as_form(set_of(pokemon))
        if not healed:
            form["hp"] = pokemon.hp
            form["status"] = pokemon.gen3.status or None
            form["pp"] = {
                known.move.slug: max(0, dex.moves[known.move.slug].pp - known.pp_used)
                for known in pokemon.moves.all()
            }
        return form

    def summary(self, dex: Gen3Dex, pokemon: Pokemon) -> Summary:
        species, details = dex.species[pokemon.species.slug], pokemon.gen3
        max_hp = stats_of(dex, set_of(pokemon)).hp
        hp = max_hp if pokemon.hp is None else min(pokemon.hp, max_hp)
        floor = experience_for(species.growth, pokemon.level)
        span = experience_for(species.growth, min(pokemon.level + 1, MAX_LEVEL)) - floor
        spent_pp = any(known.pp_used for known in pokemon.moves.all())
        return Summary(
            pokemon=pokemon,
            types=species.types,
            hp=hp,
            max_hp=max_hp,
            status=details.get_status_display() if hp else "Fainted",
            shiny=details.shiny,
            moves=tuple(known.move.name for known in pokemon.moves.all()),
            level_progress=max(0, 100 * (pokemon.experience - floor) // span) if span else 100,
            needs_healing=hp < max_hp or bool(details.status) or spent_pp,
        )

    def heal(self, trainer: Trainer) -> None:
        super().heal(trainer)
        Gen3Details.objects.filter(pokemon__trainer=trainer).exclude(status="").update(status="")
        KnownMove.objects.filter(pokemon__trainer=trainer, pp_used__gt=0).update(pp_used=0)


def set_of(pokemon: Pokemon) -> PokemonSet:
    """The Pokémon at full health."""
    details = pokemon.gen3
    return PokemonSet(
        species=pokemon.species.slug,
        level=pokemon.level,
        gender="M" if details.gender == "M" else "F" if details.gender else None,
        nature=details.nature.slug,
        ability=details.ability.slug if details.ability else None,
        item=details.item.slug if details.item else None,
        happiness=details.friendship,
        moves=tuple(known.move.slug for known in pokemon.moves.all()),
        ivs=msgspec.convert(details.ivs, Stats),
        evs=msgspec.convert(details.evs, Stats),
        nickname=pokemon.nickname,
        shiny=details.shiny,
        pp_ups=0,
    )


def _as_form(pokemon: PokemonSet) -> BattleForm:
    form: BattleForm = msgspec.to_builtins(pokemon)
    return form
