"""Columns that take their type, limits, choices and default from the record's field."""

from functools import cache
from typing import Any

from django.core.validators import MaxValueValidator, MinValueValidator, RegexValidator
from django.db import models
from msgspec import NODEFAULT, inspect

from pokedex.dex.growth import STAT_NAMES
from pokedex.worlds.gen3.records import TIER_NAMES

LABELS = {
    **STAT_NAMES,
    **TIER_NAMES,
    "brn": "Burn",
    "frz": "Freeze",
    "par": "Paralysis",
    "psn": "Poison",
    "slp": "Sleep",
    "tox": "Bad poison",
}


def label_of(value: str) -> str:
    return LABELS.get(value) or value.replace("_", " ").capitalize()


def column(label: str | None = None, *, hint: str = "") -> Any:
    """The column for the field of the same name in the model's `record`."""
    return _Column({"verbose_name": label, "help_text": hint})


def reference(to: str, label: str | None = None, *, hint: str = "", optional: bool = True) -> Any:
    """A slug in the record. What it names cannot be deleted, except together with this row."""
    return models.ForeignKey(
        f"pokedex.{to}",
        models.RESTRICT,
        null=optional,
        blank=optional,
        related_name="+",
        verbose_name=label,
        help_text=hint,
    )


class _Column:
    def __init__(self, options: dict[str, Any]) -> None:
        self.options = options

    def contribute_to_class(self, model: Any, name: str) -> None:
        field = _fields_by_name(model.record)[name]
        kind, options = field.type, dict(self.options)
        if field.default is not NODEFAULT:
            options |= {"default": field.default, "blank": field.default in ("", ())}
        if isinstance(kind, inspect.UnionType):
            kind = next(each for each in kind.types if not isinstance(each, inspect.NoneType))
            options |= {"null": True, "blank": True}
        _model_field(kind, options).contribute_to_class(model, name)


@cache
def _fields_by_name(record: type) -> dict[str, inspect.Field]:
    struct = inspect.type_info(record)
    assert isinstance(struct, inspect.StructType)
    return {field.name: field for field in struct.fields}


def _model_field(kind: inspect.Type, options: dict[str, Any]) -> models.Field[Any, Any]:
    match kind:
        case inspect.BoolType():
            return models.BooleanField(**options)
        case inspect.IntType(ge=int(low), le=int(high)):
            limits = [MinValueValidator(low), MaxValueValidator(high)]
            whole = models.PositiveIntegerField if low >= 0 else models.IntegerField
            return whole(validators=limits, **options)
        case inspect.LiteralType(values=values):
            choices = [(value, label_of(str(value))) for value in values]
            return models.CharField(max_length=20, choices=choices, **options)
        case inspect.StrType(max_length=max_length, pattern=pattern):
            patterns = [RegexValidator(pattern)] if pattern else []
            return models.CharField(max_length=max_length or 60, validators=patterns, **options)
        case inspect.VarTupleType():
            options["default"] = list
            return models.JSONField(**options)
    raise TypeError(f"No column holds {kind}.")
