"""A world's rules. They are edited here because their choices come from the rulesets."""

from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest

from battles.engine.rulesets import RULESETS
from pokedex.worlds import WORLDS
from trainers.models import WorldRules


class WorldRulesForm(forms.ModelForm[WorldRules]):
    optional_rules = forms.MultipleChoiceField(
        required=False,
        widget=forms.CheckboxSelectMultiple,
        choices=[
            (WORLDS[world].name, list(ruleset.optional_rules.items()))
            for world, ruleset in RULESETS.items()
            if ruleset.optional_rules
        ],
        help_text="These hold in every new battle of the world.",
    )

    def clean(self) -> dict[str, Any] | None:
        world = self.cleaned_data.get("world", self.instance.world)
        picked = set(self.cleaned_data.get("optional_rules", ()))
        if world and not picked <= RULESETS[world].optional_rules.keys():
            self.add_error("optional_rules", f"Pick only rules of {WORLDS[world].name}.")
        return super().clean()


@admin.register(WorldRules)
class WorldRulesAdmin(admin.ModelAdmin[WorldRules]):
    form = WorldRulesForm
    fields = ["world", "experience_multiplier", "discovery_chance", "optional_rules"]
    list_display = ["world", "experience_multiplier"]

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        return ["world"] if obj else []
