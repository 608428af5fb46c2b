from random import Random
from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest

from pokedex.admin.thumbnails import species_thumbnail
from pokedex.snapshots import current_dex
from pokedex.worlds import WORLDS
from pokedex.worlds.gen3.sets import MAX_MOVES
from trainers.admin.guards import OwnWorldContent, edit_in, hold_outside_battle
from trainers.collection.deck import has_room, welcome
from trainers.locking import battle_of, mark_changed
from trainers.models import KnownMove, MoveOffer, Pokemon
from trainers.worlds import OWNERSHIP_RULES


class KnownMoves(forms.BaseInlineFormSet[KnownMove, Pokemon, Any]):
    def clean(self) -> None:
        super().clean()
        kept = [each for each in self.forms if each.cleaned_data and each not in self.deleted_forms]
        if not any(self.errors) and not 1 <= len(kept) <= MAX_MOVES:
            raise forms.ValidationError(f"A Pokémon needs 1 to {MAX_MOVES} moves to fight.")


class KnownMoveInline(OwnWorldContent, admin.TabularInline[KnownMove, Pokemon]):
    model = KnownMove
    formset = KnownMoves
    extra = 0


class MoveOfferInline(OwnWorldContent, admin.TabularInline[MoveOffer, Pokemon]):
    model = MoveOffer
    verbose_name_plural = "Moves that it wants to learn"
    extra = 0


class DetailsInline(OwnWorldContent, admin.StackedInline[Any, Pokemon]):
    """Given its model by `inlines_for`."""

    can_delete = False


def inlines_for(world: str) -> list[Any]:
    ownership = OWNERSHIP_RULES[world]
    relations = dict.fromkeys(path.split("__")[0] for path in ownership.details)
    details = [
        type("Details", (DetailsInline,), {"model": Pokemon._meta.get_field(name).related_model})
        for name in relations
    ]
    return [*details, KnownMoveInline, MoveOfferInline] if ownership.picks_moves else details


class GiftForm(forms.ModelForm[Pokemon]):
    """A new Pokémon. Its world rolls the rest, which can then be edited."""

    def clean(self) -> dict[str, Any] | None:
        trainer, species = self.cleaned_data.get("trainer"), self.cleaned_data.get("species")
        if trainer and species:
            hold_outside_battle(trainer)
            if species.world != trainer.world:
                world = WORLDS[trainer.world].name
                self.add_error("species", f"That does not belong to the {world} world.")
            if not has_room(trainer) and not OWNERSHIP_RULES[trainer.world].has_box:
                self.add_error("trainer", f"{trainer.name} has no room for another Pokémon.")
        return super().clean()


class PokemonForm(forms.ModelForm[Pokemon]):
    def clean_position(self) -> int | None:
        position: int | None = self.cleaned_data["position"]
        pokemon, trainer = self.instance, self.instance.trainer
        if position is None and pokemon.position is not None:
            if not OWNERSHIP_RULES[trainer.world].has_box:
                raise forms.ValidationError("There is no box in this world.")
            if _is_needed(pokemon):
                raise forms.ValidationError("Without it the deck would be too small to fight.")
        if position is not None and pokemon.position is None and not has_room(trainer):
            raise forms.ValidationError("The deck is full.")
        if position is not None and position > trainer.pokemon.count():
            raise forms.ValidationError("The deck has no such place.")
        return position

    def clean(self) -> dict[str, Any] | None:
        hold_outside_battle(self.instance.trainer)
        return super().clean()


def _is_needed(pokemon: Pokemon) -> bool:
    others = pokemon.trainer.pokemon.exclude(position=None).exclude(pk=pokemon.pk)
    return others.count() < OWNERSHIP_RULES[pokemon.trainer.world].smallest_deck


@admin.register(Pokemon)
class PokemonAdmin(OwnWorldContent, admin.ModelAdmin[Pokemon]):
    list_display = ["picture", "name", "species", "level", "trainer", "position"]
    list_display_links = ["name"]
    list_filter = ["trainer__world", ("position", admin.EmptyFieldListFilter)]
    list_select_related = ["species", "trainer"]
    search_fields = ["nickname", "species__name", "trainer__name"]
    autocomplete_fields = ["trainer", "species"]
    # Deleting several at once could empty a deck that no one of them would.
    actions = None

    def get_object(self, request: HttpRequest, object_id: str, from_field: Any = None) -> Any:
        pokemon = super().get_object(request, object_id, from_field)
        if pokemon:
            edit_in(request, pokemon.trainer.world)
        return pokemon

    def get_form(
        self, request: HttpRequest, obj: Any = None, change: bool = False, **options: Any
    ) -> Any:
        options["form"] = PokemonForm if obj else GiftForm
        return super().get_form(request, obj, change, **options)

    def get_fields(self, request: HttpRequest, obj: Pokemon | None = None) -> Any:
        fields = ["trainer", "species", "nickname", "level"]
        return ["picture", *fields, "experience", "hp", "position"] if obj else fields

    def get_readonly_fields(self, request: HttpRequest, obj: Pokemon | None = None) -> list[str]:
        return ["picture", "trainer"] if obj else []

    def picture(self, pokemon: Pokemon) -> str:
        return species_thumbnail(pokemon.species)

    def get_inlines(self, request: HttpRequest, obj: Pokemon | None) -> list[Any]:
        return inlines_for(obj.trainer.world) if obj else []

    def save_model(self, request: HttpRequest, obj: Pokemon, form: Any, change: bool) -> None:
        trainer = obj.trainer
        if change:
            obj.save()
        else:
            dex = current_dex(trainer.world)
            gift = OWNERSHIP_RULES[dex.world].newcomer(dex, obj.species.slug, obj.level, Random())
            obj.pk = welcome(dex, trainer, {**gift, "nickname": obj.nickname}).pk
        mark_changed(trainer)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        doomed, counts, barred, protected = super().get_deleted_objects(objs, request)
        reasons = list(protected)
        for pokemon in objs:
            if battle_of(pokemon.trainer):
                reasons.append(f"The battle that {pokemon.trainer} is fighting")
            if pokemon.position is not None and _is_needed(pokemon):
                reasons.append(f"{pokemon.trainer}’s deck, which would be too small to fight")
        return doomed, counts, barred, reasons

    def delete_model(self, request: HttpRequest, obj: Pokemon) -> None:
        obj.delete()
        mark_changed(obj.trainer)
