"""Owning a Pokémon in a small world, where its moves follow from its species."""

from abc import abstractmethod
from collections.abc import Sequence
from random import Random
from typing import Any, ClassVar, Generic, TypeVar

import msgspec
from django.db import models
from msgspec.structs import replace

from pokedex.dex import AnyDex
from pokedex.dex.growth import MAX_LEVEL, Stats
from pokedex.models import Species
from pokedex.worlds.small import SmallSet, moves_at
from trainers.models import Pokemon
from trainers.worlds.base import BattleForm, OwnershipRules, as_form, keys_by_slug
from trainers.worlds.facts import Growth, Sheet, StatLine, Summary

SetT = TypeVar("SetT", bound=SmallSet)


class SmallOwnership(OwnershipRules, Generic[SetT]):
    set_class: type[SetT]
    detail_table: ClassVar[type[models.Model]]
    hp_label: ClassVar[str] = "HP"

    @abstractmethod
    def health(self, dex: AnyDex, pokemon: SetT) -> tuple[int, int]:
        """Its HP and its maximum."""

    @abstractmethod
    def stat_lines(self, dex: AnyDex, pokemon: SetT) -> tuple[StatLine, ...]: ...

    @abstractmethod
    def level_bounds(self, dex: AnyDex, pokemon: SetT) -> tuple[int, int]:
        """The experience with which its level starts, and that at which it ends."""

    @abstractmethod
    def grown(
        self, dex: AnyDex, pokemon: SetT, experience: int, effort: Stats, random: Random
    ) -> SetT: ...

    def set_of(self, pokemon: Pokemon) -> SetT:
        details = getattr(pokemon, self.world)
        form = {
            "species": pokemon.species.slug,
            "nickname": pokemon.nickname,
            "level": pokemon.level,
            "experience": pokemon.experience,
            "hp": pokemon.hp,
            **{name: getattr(details, name) for name in self._detail_fields()},
        }
        return msgspec.convert(form, self.set_class)

    def update(self, pokemon: Pokemon, after: SetT) -> None:
        if after.species != pokemon.species.slug:
            pokemon.species = Species.objects.get(world=self.world, slug=after.species)
        details = getattr(pokemon, self.world)
        self._fill(pokemon, details, after)
        pokemon.save()
        details.save()

    def store(self, dex: AnyDex, newcomers: Sequence[tuple[Pokemon, BattleForm]]) -> None:
        species = keys_by_slug(Species, self.world)
        detail_rows = []
        for pokemon, form in newcomers:
            newcomer, details = msgspec.convert(form, self.set_class), self.detail_table()
            pokemon.species_id, pokemon.nickname = species[newcomer.species], newcomer.nickname
            self._fill(pokemon, details, newcomer)
            detail_rows.append(details)
        rows = Pokemon.objects.bulk_create(pokemon for pokemon, _ in newcomers)
        for pokemon, details in zip(rows, detail_rows, strict=True):
            details.pk = pokemon.pk
        self.detail_table._default_manager.bulk_create(detail_rows)

    def battle_form(self, dex: AnyDex, pokemon: Pokemon, *, healed: bool) -> BattleForm:
        form = as_form(self.set_of(pokemon))
        if healed:
            form.pop("hp", None)
        return form

    def summary(self, dex: AnyDex, pokemon: Pokemon) -> Summary:
        own = self.set_of(pokemon)
        species, (hp, max_hp) = dex.species[own.species], self.health(dex, own)
        earned, span = self._level_progress(dex, own)
        return Summary(
            pokemon=pokemon,
            types=species.types,
            hp=hp,
            max_hp=max_hp,
            hp_label=self.hp_label,
            status="" if hp else "Fainted",
            moves=tuple(dex.moves[slug].name for slug in moves_at(species, own.level)),
            level_progress=100 * earned // span if own.level < MAX_LEVEL else 100,
            needs_healing=hp < max_hp,
        )

    def sheet(self, dex: AnyDex, pokemon: Pokemon) -> Sheet:
        own = self.set_of(pokemon)
        earned, span = self._level_progress(dex, own)
        moves = moves_at(dex.species[own.species], own.level)
        return Sheet(
            stats=self.stat_lines(dex, own),
            moves=tuple(self.move_line(dex, slug) for slug in moves),
            experience=self.level_bounds(dex, own)[0] + earned,
            experience_to_go=span - earned if own.level < MAX_LEVEL else None,
        )

    def grow(
        self, dex: AnyDex, pokemon: Pokemon, experience: int, effort: Stats, random: Random
    ) -> Growth:
        before = self.set_of(pokemon)
        # An admin may have changed its level and left its experience behind.
        start, _ = self.level_bounds(dex, before)
        before = replace(before, experience=start + self._level_progress(dex, before)[0])
        gained = experience if before.level < MAX_LEVEL else 0
        after = self.grown(dex, before, gained, effort, random)
        return replace(self.change(dex, pokemon, after), experience=gained)

    def change(self, dex: AnyDex, pokemon: Pokemon, after: SetT) -> Growth:
        """Saves what it has become, and tells how that differs."""
        old, new = dex.species[pokemon.species.slug], dex.species[after.species]
        known = moves_at(old, pokemon.level)
        growth = Growth(
            name=pokemon.name,
            old_level=pokemon.level,
            new_level=after.level,
            learned=tuple(
                dex.moves[slug].name for slug in moves_at(new, after.level) if slug not in known
            ),
            evolved_into="" if new is old else new.name,
            new_name="" if new is old else pokemon.nickname or new.name,
        )
        self.update(pokemon, after)
        return growth

    def _level_progress(self, dex: AnyDex, pokemon: SetT) -> tuple[int, int]:
        """The experience earned within its level, and all that the level takes."""
        start, end = self.level_bounds(dex, pokemon)
        return max(0, min(pokemon.experience, end - 1) - start), end - start

    def _detail_fields(self) -> list[str]:
        return [field.name for field in self.detail_table._meta.fields if not field.primary_key]

    def _fill(self, pokemon: Pokemon, details: Any, source: SetT) -> None:
        form = as_form(source)
        pokemon.level, pokemon.experience = source.level, source.experience
        pokemon.hp = form.get("hp")
        for name in self._detail_fields():
            setattr(details, name, form[name])
