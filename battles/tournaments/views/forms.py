from typing import Any, cast

from django import forms
from django.urls import reverse_lazy

from battles.lobby.formats.offered import formats_of
from battles.lobby.models import Format
from battles.tournaments.kinds import KINDS
from battles.tournaments.models import Tournament
from battles.tournaments.services.accounts import default_name
from trainers.models import Trainer

_SHOWS_RULES = {
    "hx-get": reverse_lazy("tournaments:create"),
    "hx-select-oob": "#rules",
    "hx-swap": "none",
}


class TournamentForm(forms.ModelForm[Tournament]):
    format = forms.ModelChoiceField(
        Format.objects.none(),
        to_field_name="slug",
        empty_label=None,
        widget=forms.Select(_SHOWS_RULES),
    )

    class Meta:
        model = Tournament
        fields = ["name", "kind", "best_of", "seeding", "rounds", "ready_minutes"]
        labels = {
            "best_of": "Matches",
            "rounds": "Swiss rounds",
            "ready_minutes": "Minutes to get ready",
        }
        help_texts = {
            "rounds": "Empty is enough to find a winner. At most one for each opponent.",
            "ready_minutes": "Then a warning, and a minute more.",
        }

    def __init__(self, host: Trainer, data: Any, wanted_format: str = "") -> None:
        super().__init__(data, initial={"name": default_name(host.name), "kind": "knockout"})
        formats = cast("forms.ModelChoiceField[Format]", self.fields["format"])
        offered = formats_of(host.world)
        formats.queryset = Format.objects.filter(pk__in=[each.pk for each in offered])
        # With decks, a newcomer would bring one starter against everybody else's six.
        usual = min(offered, key=lambda each: each.team_source != "random", default=None)
        wanted = data.get("format") if data else wanted_format
        self.shown_format = next((one for one in offered if one.slug == wanted), usual)
        self.initial["format"] = self.shown_format

    @property
    def details(self) -> list[forms.BoundField]:
        return [self[name] for name in ("best_of", "seeding", "ready_minutes", "rounds")]

    def clean_rounds(self) -> int | None:
        """The field is hidden unless the kind is Swiss, so what it holds then is not meant."""
        kind = KINDS.get(self.cleaned_data.get("kind", ""))
        return self.cleaned_data["rounds"] if kind and kind.flexible else None
