"""What keeps an admin's edit from breaking a battle."""

from __future__ import annotations

from typing import Any

from django import forms
from django.contrib.admin.options import BaseModelAdmin
from django.core.exceptions import ValidationError
from django.db import models
from django.http import HttpRequest

from pokedex.admin.fields import WorldAutocomplete
from pokedex.models.base import Section
from pokedex.worlds import WORLDS
from trainers.locking import battle_of, lock
from trainers.models import Trainer

_WORLD = "trainers.editing"


def hold_outside_battle(trainer: Trainer) -> None:
    """Locks the trainer until the edit is saved, so that no battle starts in between."""
    lock(Trainer(pk=trainer.pk))
    if battle_of(trainer):
        raise ValidationError(
            f"{trainer.name} is in a battle, whose end would overwrite this. Try again afterwards."
        )


def edit_in(request: HttpRequest, world: str) -> None:
    request.META[_WORLD] = world


class OwnWorldContent(BaseModelAdmin[Any]):
    """Offers only the species, moves and items of the world named by `edit_in`."""

    def formfield_for_foreignkey(
        self, db_field: models.ForeignKey[Any, Any], request: HttpRequest, **options: Any
    ) -> forms.ModelChoiceField[Any] | None:
        table: Any = db_field.related_model
        if (world := request.META.get(_WORLD)) and issubclass(table, Section):
            options["queryset"] = table.objects.filter(world=world)
            options["widget"] = WorldAutocomplete(db_field, self.admin_site, world)
            options["error_messages"] = {
                "invalid_choice": f"That does not belong to the {WORLDS[world].name} world."
            }
        return super().formfield_for_foreignkey(db_field, request, **options)


class NotAdded:
    """For rows that only the game makes."""

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False
