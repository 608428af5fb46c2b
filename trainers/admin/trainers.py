from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from pokedex.admin.thumbnails import ArtPreviews, art_thumbnail, species_thumbnail
from trainers.admin.guards import NotAdded, OwnWorldContent, edit_in, hold_outside_battle
from trainers.locking import battle_of, mark_changed
from trainers.models import Account, BagItem, Pokemon, Trainer, Victory
from trainers.names import is_taken, renamed, validate_new_name

MOST_MONEY = 10**12
MOST_OF_AN_ITEM = 10**6


class BagInline(OwnWorldContent, admin.TabularInline[BagItem, Trainer]):
    model = BagItem
    extra = 0

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **options: Any) -> Any:
        if db_field.name == "count":
            options["max_value"] = MOST_OF_AN_ITEM
        return super().formfield_for_dbfield(db_field, request, **options)


class VictoryInline(admin.TabularInline[Victory, Trainer]):
    model = Victory
    verbose_name_plural = "Badges and other victories"
    extra = 0


class DeckInline(NotAdded, admin.TabularInline[Pokemon, Trainer]):
    model = Pokemon
    verbose_name_plural = "Deck"
    fields = ("picture", "species", "level", "position")
    readonly_fields = fields
    ordering = ["position"]
    show_change_link = True
    can_delete = False

    def get_queryset(self, request: HttpRequest) -> QuerySet[Pokemon]:
        return super().get_queryset(request).exclude(position=None).select_related("species")

    def picture(self, pokemon: Pokemon) -> str:
        return species_thumbnail(pokemon.species)


class TrainerForm(forms.ModelForm[Trainer]):
    money = forms.IntegerField(min_value=0, max_value=MOST_MONEY)

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        if "name" in self.changed_data:
            validate_new_name(name)
            others = Trainer.objects.filter(world=self.instance.world).exclude(pk=self.instance.pk)
            if is_taken(name, others) or is_taken(name, Account.objects.all()):
                raise forms.ValidationError("That name is taken.")
        return name

    def clean(self) -> dict[str, Any] | None:
        hold_outside_battle(self.instance)
        return super().clean()


@admin.register(Trainer)
class TrainerAdmin(ArtPreviews, NotAdded, admin.ModelAdmin[Trainer]):
    """A trainer is made by picking a starter. One with an account goes by the account's name."""

    form = TrainerForm
    fields = ["name", "world", "account", "portrait", "money", "imported", "created"]
    list_display = ["picture", "name", "world", "account", "money", "created"]
    list_display_links = ["name"]
    list_filter = ["world", "imported"]
    list_select_related = ["account"]
    search_fields = ["name"]
    ordering = ["name_key", "world"]
    inlines = [DeckInline, BagInline, VictoryInline]

    def picture(self, trainer: Trainer) -> str:
        return art_thumbnail("people", trainer.face)

    def get_object(self, request: HttpRequest, object_id: str, from_field: Any = None) -> Any:
        trainer = super().get_object(request, object_id, from_field)
        if trainer:
            edit_in(request, trainer.world)
        return trainer

    def get_readonly_fields(self, request: HttpRequest, obj: Trainer | None = None) -> list[str]:
        return ["world", "account", "created", *(["name"] if obj and obj.account else [])]

    def save_model(self, request: HttpRequest, obj: Trainer, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if "name" in form.changed_data:
            renamed.send(Trainer, trainer=obj, old_name=form.initial["name"])

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        mark_changed(form.instance)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """What a trainer owns goes with it, even what could not be deleted alone."""
        _, counts, _, protected = super().get_deleted_objects(objs, request)
        fighting = [f"The battle that {each} is fighting" for each in objs if battle_of(each)]
        return [str(each) for each in objs], counts, set(), [*protected, *fighting]
