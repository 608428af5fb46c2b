"""The editor's form. It takes whatever a draft can hold, and leaves legality to the rules."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.http import QueryDict

from battles.teambuilder.move_table import METHODS, ORDERS, MoveFilter
from common.errors import RefusedError
from pokedex.dex.growth import MAX_LEVEL, STAT_NAMES, Stats
from pokedex.dex.records import Nature
from pokedex.worlds.gen3.hidden_power import HIDDEN_POWER_TYPES
from pokedex.worlds.gen3.hidden_power_ivs import ivs_near
from pokedex.worlds.gen3.records import Gen3Dex
from pokedex.worlds.gen3.sets import MAX_MOVES
from pokedex.worlds.gen3.teams.drafts import (
    MAX_EV,
    MAX_HAPPINESS,
    MAX_IV,
    MAX_NICKNAME,
    Draft,
    genders_of,
)
from pokedex.worlds.gen3.teams.names import LONGEST_NAME, name_of, read_move, slug_or_typed, tidy

_GENDERS = {"M": "Male", "F": "Female"}


def _number(label: str, most: int, least: int = 0) -> forms.IntegerField:
    field = forms.IntegerField(label=label, min_value=0, max_value=9999, required=False)
    field.widget.attrs |= {"min": least, "max": most, "inputmode": "numeric"}
    return field


def _search(label: str, among: str) -> forms.CharField:
    widget = forms.TextInput({"list": among, "autocomplete": "off", "placeholder": f"{label}…"})
    return forms.CharField(label=label, max_length=LONGEST_NAME, required=False, widget=widget)


def _choice(label: str, choices: Mapping[str, str]) -> forms.ChoiceField:
    return forms.ChoiceField(label=label, choices=list(choices.items()), required=False)


def _nature_label(nature: Nature) -> str:
    if not nature.raises or not nature.lowers:
        return f"{nature.name} (neutral)"
    return f"{nature.name} (+{STAT_NAMES[nature.raises]}, −{STAT_NAMES[nature.lowers]})"


class SetForm(forms.Form):
    nickname = forms.CharField(label="Nickname", max_length=LONGEST_NAME, required=False)
    level = _number("Level", MAX_LEVEL, least=1)
    happiness = _number("Happiness", MAX_HAPPINESS)
    shiny = forms.BooleanField(required=False)
    item = _search("Item", "items")

    def __init__(
        self,
        dex: Gen3Dex,
        draft: Draft,
        data: Mapping[str, Any] | None = None,
        *,
        boxes: int = MAX_MOVES,
    ) -> None:
        self.dex, self.base = dex, draft
        self.move_fields = [f"move{index}" for index in range(max(boxes, len(draft.moves)))]
        super().__init__(data, initial=self._initial())
        self.fields["nickname"].widget.attrs["maxlength"] = MAX_NICKNAME
        self._add_choices()
        for number, name in enumerate(self.move_fields, 1):
            self.fields[name] = _search(f"Move {number}", "moves")
        for stat, label in STAT_NAMES.items():
            self.fields[f"ev_{stat}"] = _number(f"{label} EVs", MAX_EV)
            self.fields[f"iv_{stat}"] = _number(f"{label} IV", MAX_IV)

    def _initial(self) -> dict[str, Any]:
        dex, draft = self.dex, self.base
        plain = ("nickname", "level", "happiness", "shiny", "gender", "ability", "nature")
        return {
            **{name: getattr(draft, name) for name in plain},
            "item": name_of(dex.items, draft.item or ""),
            **{f"move{index}": name_of(dex.moves, slug) for index, slug in enumerate(draft.moves)},
            **{f"ev_{stat}": value for stat, value in draft.evs.by_id().items()},
            **{f"iv_{stat}": value for stat, value in draft.ivs.by_id().items()},
        }

    def _add_choices(self) -> None:
        """Each also offers what the draft has now, so that saving never changes it unasked."""
        dex, draft = self.dex, self.base
        species = dex.species.get(draft.species)
        abilities = [*(species.abilities if species else ()), draft.ability or ""]
        possible = genders_of(species) if species else ()
        unset = "Either" if len(possible) > 1 else _GENDERS[possible[0]] if possible else "None"
        genders = {
            key: name for key, name in _GENDERS.items() if len(possible) > 1 or key == draft.gender
        }
        natures = {slug: _nature_label(nature) for slug, nature in dex.natures.items()}
        powers = {kind: kind.title() for kind in sorted(HIDDEN_POWER_TYPES)}
        self.fields |= {
            "ability": _choice(
                "Ability", {slug: name_of(dex.abilities, slug) or "None" for slug in abilities}
            ),
            "gender": _choice("Gender", {"": unset, **genders}),
            "nature": _choice(
                "Nature", natures | {draft.nature: natures.get(draft.nature, draft.nature)}
            ),
            "power": _choice("Set the IVs for Hidden Power", {"": "Choose a type…", **powers}),
        }

    def asked_power(self) -> str:
        """Of a valid form: the first type of Hidden Power that is chosen or typed."""
        given = self.cleaned_data
        typed = (read_move(self.dex, given[name])[1] for name in self.move_fields)
        return next(filter(None, (given["power"], *typed)), "")

    def check_power(self) -> None:
        """Refuses to save IVs that a move's name changed, until they have been shown."""
        if not self.cleaned_data["power"] and self.draft().ivs != self._ivs():
            kind = self.asked_power().title()
            raise RefusedError(f"Hidden Power {kind} needs other IVs. Check them, and save again.")

    def showing(self, draft: Draft) -> "SetForm":
        """The form of a set that the server has changed. HTMX replaces the fields that differ."""
        boxes = len(self.move_fields)
        form = SetForm(self.dex, draft, boxes=boxes)
        for name in SetForm(self.dex, draft, self.data, boxes=boxes).changed_data:
            form.fields[name].widget.attrs["hx-swap-oob"] = "true"
        return form

    def box_of(self, field: str) -> str:
        """The box that holds a draft's field. A draft's moves skip the boxes that are empty."""
        filled = [name for name in self.move_fields if tidy(self[name].value() or "")]
        return {f"move{index}": name for index, name in enumerate(filled)}.get(field, field)

    def place_of(self, name: str) -> str:
        """Where a box's faults are shown: the EVs share one place, and so do the IVs."""
        return f"{name[:2]}s" if name.startswith(("ev_", "iv_")) else name

    def draft(self) -> Draft:
        """Of a valid form, with IVs that give the Hidden Power that it asks for."""
        dex, given, number, power = self.dex, self.cleaned_data, self._number, self.asked_power()
        moves = [read_move(dex, given[name]) for name in self.move_fields if tidy(given[name])]
        return Draft(
            species=self.base.species,
            cosmetic_form=self.base.cosmetic_form,
            nickname=tidy(given["nickname"]),
            level=number("level", MAX_LEVEL),
            gender=given["gender"] or None,
            nature=given["nature"] or self.base.nature,
            ability=given["ability"] or None,
            item=slug_or_typed(dex.items, given["item"]) or None,
            happiness=number("happiness", MAX_HAPPINESS),
            shiny=given["shiny"],
            moves=tuple(slug for slug, _ in moves),
            ivs=ivs_near(power, self._ivs()) if power else self._ivs(),
            evs=Stats(*(number(f"ev_{stat}", 0) for stat in STAT_NAMES)),
        )

    def _ivs(self) -> Stats:
        return Stats(*(self._number(f"iv_{stat}", MAX_IV) for stat in STAT_NAMES))

    def _number(self, name: str, usual: int) -> int:
        given = self.cleaned_data[name]
        return usual if given is None else int(given)


class MoveFilterForm(forms.Form):
    words = forms.CharField(
        label="Find a move by name or effect",
        required=False,
        widget=forms.SearchInput({"placeholder": "Name or effect…", "autocomplete": "off"}),
    )
    order = _choice("Sort the moves", {key: label for key, (label, _) in ORDERS.items()})
    category = _choice(
        "Category",
        {"": "Category"} | {each: each.title() for each in ("physical", "special", "status")},
    )
    method = _choice("How it is learned", {"": "Learned", **METHODS})

    def __init__(self, dex: Gen3Dex, data: QueryDict) -> None:
        super().__init__(data)
        types = sorted((slug, kind.name) for slug, kind in dex.types.items())
        self.fields["type"] = _choice("Type", {"": "Type", **dict(types)})
        self.order_fields(["words", "order", "type", "category", "method"])

    def wanted(self) -> MoveFilter:
        """A value that is not offered filters nothing."""
        self.is_valid()
        return MoveFilter(**self.cleaned_data)
