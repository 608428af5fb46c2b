"""One side's fields. They take any set that can fight, legal or not."""

from collections.abc import Mapping
from typing import Any

from django import forms

from battles.engine.gen3.estimates.calculator.matchup import Combatant
from battles.engine.gen3.stats import MAX_STAGE
from battles.engine.gen3.weather import WEATHER_WORDS
from pokedex.dex.growth import MAX_LEVEL, STAT_NAMES, Stats
from pokedex.dex.records import Entry, Nature
from pokedex.worlds.gen3.hidden_power_ivs import ivs_near
from pokedex.worlds.gen3.records import Gen3Dex
from pokedex.worlds.gen3.sets import MAX_MOVES, PokemonSet, stats_of
from pokedex.worlds.gen3.teams.drafts import MAX_EV, MAX_HAPPINESS, MAX_IV, Draft
from pokedex.worlds.gen3.teams.export import STAT_ABBREVIATIONS
from pokedex.worlds.gen3.teams.names import LONGEST_NAME, find, name_of, read_move, suggestion
from pokedex.worlds.gen3.vocabulary import STATUS_WORDS

MOVE_FIELDS = [f"move{number}" for number in range(1, MAX_MOVES + 1)]
STAGED = [stat for stat in STAT_NAMES if stat != "hp"]
_SCREENS = ("reflect", "light_screen")
_IVS = {str(iv) for iv in range(MAX_IV + 1)}

Values = dict[str, str]
"""By field, as an address holds them."""

DEFAULTS: Values = {
    "level": str(MAX_LEVEL),
    "nature": "hardy",
    "happiness": str(MAX_HAPPINESS),
    "hp": "100",
    "spikes": "0",
    **{f"ev_{stat}": "0" for stat in STAT_NAMES},
    **{f"iv_{stat}": str(MAX_IV) for stat in STAT_NAMES},
    **{f"stage_{stat}": "0" for stat in STAGED},
}
"""What an address leaves out."""


def values_of(dex: Gen3Dex, draft: Draft) -> Values:
    """Every field that belongs to a set."""
    moves = [name_of(dex.moves, slug) for slug in draft.moves] + [""] * MAX_MOVES
    return {
        "species": name_of(dex.species, draft.species),
        "level": str(draft.level),
        "nature": draft.nature,
        "ability": draft.ability or "",
        "item": name_of(dex.items, draft.item or ""),
        "happiness": str(draft.happiness),
        **dict(zip(MOVE_FIELDS, moves, strict=False)),
        **{f"ev_{stat}": str(value) for stat, value in draft.evs.by_id().items()},
        **{f"iv_{stat}": str(value) for stat, value in draft.ivs.by_id().items()},
    }


def _number(label: str, least: int, most: int) -> forms.IntegerField:
    bounds = f"Give a whole number from {least} to {most}."
    return forms.IntegerField(
        label=label,
        min_value=least,
        max_value=most,
        error_messages=dict.fromkeys(("invalid", "min_value", "max_value"), bounds),
        widget=forms.NumberInput({"class": "live", "inputmode": "numeric"}),
    )


def _choice(label: str, choices: Mapping[str, Any]) -> forms.ChoiceField:
    unknown = {"invalid_choice": "“%(value)s” is not one of the choices."}
    return forms.ChoiceField(label=label, choices=choices, required=False, error_messages=unknown)


def _switch(label: str) -> forms.BooleanField:
    return forms.BooleanField(label=label, required=False)


def _nature_label(nature: Nature) -> str:
    if not nature.raises or not nature.lowers:
        return nature.name
    raises, lowers = STAT_ABBREVIATIONS[nature.raises], STAT_ABBREVIATIONS[nature.lowers]
    return f"{nature.name} (+{raises} −{lowers})"


class _NameField(forms.CharField):
    """Takes a name as people type it, and gives its slug."""

    def __init__(
        self, label: str, among: str, section: Mapping[str, Entry], *, required: bool = False
    ) -> None:
        widget = forms.TextInput({"list": among, "autocomplete": "off"})
        super().__init__(label=label, max_length=LONGEST_NAME, required=required, widget=widget)
        self._section = section

    def clean(self, value: Any) -> str:
        if not (typed := super().clean(value)):
            return ""
        if slug := find(self._section, typed):
            return slug
        near = suggestion(typed, (each.name for each in self._section.values()))
        raise forms.ValidationError(f"Gen 3 has no “{typed}”.{near}")


class FieldForm(forms.Form):
    weather = _choice("Weather", {"": "From the abilities", "none": "None", **WEATHER_WORDS})
    doubles = _switch("Doubles")

    def given_weather(self) -> str | None:
        weather: str = self.cleaned_data["weather"]
        return "" if weather == "none" else weather or None


class SideForm(forms.Form):
    level = _number("Level", 1, MAX_LEVEL)
    happiness = _number("Happiness", 0, MAX_HAPPINESS)
    hp = _number("HP left, %", 1, 100)
    status = _choice("Status", {"": "Healthy", **STATUS_WORDS})
    spikes = _choice(
        "Comes in on", {str(n): f"Spikes ×{n}" if n else "No Spikes" for n in range(4)}
    )
    critical = _switch("Critical hits")
    reflect = _switch("Reflect")
    light_screen = _switch("Light Screen")
    seeded = _switch("Leech Seed")
    switching_out = _switch("Switching out")
    flash_fire = _switch("Flash Fire lit")
    helped = _switch("Helping Hand")

    def __init__(self, dex: Gen3Dex, prefix: str, values: Values) -> None:
        self.dex = dex
        self.values = DEFAULTS | {name: value for name, value in values.items() if value}
        self._settle_hidden_power()
        data = {f"{prefix}-{name}": value for name, value in self.values.items()}
        super().__init__(data, prefix=prefix, use_required_attribute=False)
        self.record = dex.species.get(find(dex.species, self.values.get("species", "")) or "")
        stages = {str(n): f"{n:+}" if n else "–" for n in range(MAX_STAGE, -MAX_STAGE - 1, -1)}
        self.fields |= {
            "species": _NameField("Pokémon", "species", dex.species, required=True),
            "item": _NameField("Item", "items", dex.items),
            "ability": _choice("Ability", self._abilities()),
            "nature": _choice("Nature", {n.slug: _nature_label(n) for n in dex.natures.values()}),
        }
        for number, name in enumerate(MOVE_FIELDS, 1):
            self.fields[name] = _NameField(f"Move {number}", "moves", dex.moves)
        for stat, label in STAT_NAMES.items():
            self.fields[f"ev_{stat}"] = _number(f"{label} EVs", 0, MAX_EV)
            self.fields[f"iv_{stat}"] = _number(f"{label} IV", 0, MAX_IV)
        for stat in STAGED:
            self.fields[f"stage_{stat}"] = _choice(f"{STAT_NAMES[stat]} stage", stages)

    def _settle_hidden_power(self) -> None:
        """`Hidden Power Ice` becomes plain Hidden Power, and the IVs that give it."""
        values, self.retyped = self.values, False
        for name in MOVE_FIELDS:
            slug, power_type = read_move(self.dex, values.get(name, ""))
            if power_type and all(values[f"iv_{stat}"] in _IVS for stat in STAT_NAMES):
                ivs = ivs_near(power_type, Stats(*(int(values[f"iv_{s}"]) for s in STAT_NAMES)))
                values |= {f"iv_{stat}": str(iv) for stat, iv in ivs.by_id().items()}
                self.retyped = True
            if power_type:
                values[name] = name_of(self.dex.moves, slug)

    def _abilities(self) -> dict[str, Any]:
        names = {slug: ability.name for slug, ability in sorted(self.dex.abilities.items())}
        own = {slug: names.pop(slug) for slug in (self.record.abilities if self.record else ())}
        return {**own, "": "None", "Other species’": names}

    def clean(self) -> None:
        if not any(name in self.values for name in MOVE_FIELDS):
            self.add_error(MOVE_FIELDS[0], "Give at least one move.")

    def query(self) -> Values:
        """Its part of the shortest address that leads back here."""
        return {
            self.add_prefix(name): value
            for name, value in self.values.items()
            if name in self.fields and value != DEFAULTS.get(name)
        }

    def combatant(self) -> Combatant:
        """Of a valid form."""
        given = self.cleaned_data
        build = {
            **{name: given[name] for name in ("species", "level", "nature", "happiness")},
            **{name: given[name] or None for name in ("ability", "item", "status")},
            "moves": tuple(given[name] for name in MOVE_FIELDS if given[name]),
            "ivs": Stats(*(given[f"iv_{stat}"] for stat in STAT_NAMES)),
            "evs": Stats(*(given[f"ev_{stat}"] for stat in STAT_NAMES)),
        }
        hp = stats_of(self.dex, PokemonSet(**build)).hp * given["hp"] // 100 or 1
        return Combatant(
            PokemonSet(**build, hp=hp),
            stages={stat: int(given[f"stage_{stat}"]) for stat in STAGED},
            screens=frozenset(screen for screen in _SCREENS if given[screen]),
            spikes=int(given["spikes"]),
            **{
                name: given[name]
                for name in ("seeded", "flash_fire", "switching_out", "critical", "helped")
            },
        )
