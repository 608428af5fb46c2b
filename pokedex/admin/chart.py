"""The type chart as a grid."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from pokedex.admin.fields import editing_in
from pokedex.dex import AnyDex, DexError, Document
from pokedex.dex.documents import document_of
from pokedex.importing.files import apply_document
from pokedex.models import Type
from pokedex.snapshots import current_snapshot, dex_at
from pokedex.worlds import WORLDS


class ChartForm(forms.Form):
    base = forms.CharField(widget=forms.HiddenInput)

    def __init__(self, dex: AnyDex, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.dex = dex
        for attacker in dex.types.values():
            for defender in dex.types.values():
                label = f"{attacker.name} against {defender.name}"
                multiplier = attacker.against.get(defender.slug, 1)
                tone = "neutral" if multiplier == 1 else "strong" if multiplier > 1 else "weak"
                self.fields[f"{attacker.slug}-{defender.slug}"] = forms.FloatField(
                    label=label,
                    min_value=0,
                    max_value=4,
                    initial=f"{multiplier:g}",
                    widget=forms.NumberInput({"aria-label": label, "class": tone}),
                )

    def rows(self) -> list[tuple[str, list[forms.BoundField]]]:
        return [
            (attacker.name, [self[f"{attacker.slug}-{defender}"] for defender in self.dex.types])
            for attacker in self.dex.types.values()
        ]

    def document(self) -> Document:
        document = document_of(self.dex)
        for type_ in document["types"]:
            row = {slug: self.cleaned_data[f"{type_['slug']}-{slug}"] for slug in self.dex.types}
            type_.pop("against", None)
            if against := {slug: each for slug, each in row.items() if each != 1}:
                type_["against"] = against
        return document


def chart_page(request: HttpRequest) -> HttpResponse:
    if not request.user.has_perm("pokedex.change_type"):
        raise PermissionDenied
    world = editing_in(request).world
    base = current_snapshot(world.key)
    form = ChartForm(dex_at(base), request.POST or None, initial={"base": base})
    if form.is_valid():
        try:
            changes = apply_document(world, form.cleaned_data["base"], form.document())
        except DexError as error:
            form.add_error(None, [*error.faults, "Save again to overwrite the chart with yours."])
            form.data = form.data.copy()  # type: ignore[attr-defined]
            form.data["base"] = base
        else:
            names = ", ".join(change.name for change in changes) or "nothing"
            messages.success(request, f"The chart is saved. Changed: {names}.")
            return redirect(f"{request.path}?world={world.key}")
    with_types = set(Type.objects.values_list("world", flat=True))
    context = {
        "title": "Type chart",
        "form": form,
        "world": world,
        "worlds": [each for each in WORLDS.values() if each.key in with_types],
    }
    return render(request, "admin/pokedex/chart.html", admin.site.each_context(request) | context)
