"""Perks, which last a whole run. Each effect is an action, perhaps at a moment, on a condition."""

from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import Annotated, Literal, get_args

from msgspec import Meta

from pokedex.dex.growth import STAT_NAMES
from pokedex.dex.records import Entry, Record, Slug, Type

MOST_EFFECTS = 3

OnDamage = Literal["power", "guard"]
AtAMoment = Literal[
    "heal", "stage", "foe_stage", "focus", "decoy", "rain", "sun", "sand", "hail", "reflect",
    "light_screen", "safeguard", "spikes", "poison", "paralyse", "burn",
]  # fmt: skip
BetweenBattles = Literal["mend", "refresh", "revive", "prizes", "discount", "recruit_levels"]
Moment = Literal["opening", "entry", "exit", "turn_end", "knockout"]
OfPokemon = Literal[
    "ill", "foe_ill", "hurt", "unhurt", "slower", "boosted", "weather", "unevolved", "empty_handed",
    "bereaved",
]  # fmt: skip
OfMove = Literal["weak_move", "super_effective", "resisted", "other_type", "contact"]

_MOMENTS = {
    "opening": "As a battle opens",
    "entry": "Whenever you send one out",
    "exit": "Whenever you call one back",
    "turn_end": "After each turn",
    "knockout": "Whenever a foe faints",
}
_CONDITIONS = {
    "ill": "while {it} has a status",
    "foe_ill": "while the foe has a status",
    "hurt": "while {it} has half its HP or less",
    "unhurt": "while {it} has full HP",
    "slower": "while {it} is the slower",
    "boosted": "while {it} has a raised stat",
    "weather": "in any weather",
    "unevolved": "if {it} has yet to evolve",
    "empty_handed": "if {it} holds nothing",
    "bereaved": "while a team-mate lies fainted",
    "weak_move": "if their power is 60 or less",
    "super_effective": "if they are super effective",
    "resisted": "if they are not very effective",
    "other_type": "if they are not of their user’s type",
    "contact": "if they make contact",
}
_ACTIONS = {
    "power": "your {attacks} do {size}% {more} damage",
    "guard": "the foe’s {attacks} do {size}% {less} damage",
    "heal": "{who} regains {size}% of its HP",
    "stage": "{who}’s {stat} {moves}",
    "foe_stage": "the foe’s {stat} {moves}",
    "focus": "{who} is fired up for critical hits",
    "decoy": "{who} gets a free Substitute",
    "rain": "it rains for {turns}",
    "sun": "the sun blazes for {turns}",
    "sand": "a sandstorm rages for {turns}",
    "hail": "it hails for {turns}",
    "reflect": "Reflect shields you for {turns}",
    "light_screen": "Light Screen shields you for {turns}",
    "safeguard": "Safeguard keeps statuses off for {turns}",
    "spikes": "the foe’s side gets Spikes ×{size}",
    "poison": "the foe is poisoned",
    "paralyse": "the foe is paralysed",
    "burn": "the foe is burned",
    "mend": "after each win, those still standing regain {size}% of their HP",
    "refresh": "after each win, statuses are cured and PP restored",
    "revive": "after each win, the fainted get up with {size}% of their HP",
    "prizes": "battles pay {size}% more coins",
    "discount": "shops charge {size}% less",
    "recruit_levels": "new team-mates join {size} levels higher",
}
_SIGNED = ("power", "guard", "stage", "foe_stage")


class PerkEffect(Record, frozen=True, kw_only=True):
    action: Literal[OnDamage, AtAMoment, BetweenBattles]
    amount: Annotated[int, Meta(ge=-90, le=200)] = 0
    """A percentage, or a number of stages, turns, layers or levels."""
    moment: Moment | None = None
    condition: Literal[OfPokemon, OfMove] | None = None
    type: Slug | None = None
    """Of the attack, for `power` and `guard`; otherwise of the player's Pokémon."""
    stat: Literal["atk", "def", "spa", "spd", "spe"] | None = None

    def describe(self, types: Mapping[str, Type]) -> str:
        size, up = abs(self.amount), self.amount > 0
        kind = f"{types[self.type].name} " if self.type else ""
        words = _ACTIONS[self.action].format(
            size=size,
            more="more" if up else "less",
            less="less" if up else "more",
            attacks=f"{kind}attacks",
            who=f"your {kind}Pokémon",
            stat=STAT_NAMES.get(self.stat or ""),
            moves=f"{'rises' if up else 'falls'}{f' by {size}' if size > 1 else ''}",
            turns=f"{size} turn{'s' if size > 1 else ''}",
        )
        if kind and kind not in words:
            words += f", if yours is a {kind}Pokémon"
        if self.condition:
            it = "it" if "Pokémon" in words else "your Pokémon"
            words += f" {_CONDITIONS[self.condition].format(it=it)}"
        return words

    def faults(self) -> Iterator[str]:
        action, words = self.action, _ACTIONS[self.action]
        if (action in get_args(AtAMoment)) != bool(self.moment):
            yield "takes no moment" if self.moment else "needs a moment"
        if ("{stat}" in words) != bool(self.stat):
            yield "takes no stat" if self.stat else "needs a stat"
        if any(f"{{{each}}}" in words for each in ("size", "moves", "turns")) != bool(self.amount):
            yield "takes no amount" if self.amount else "needs an amount"
        if self.amount < 0 and action not in _SIGNED:
            yield "needs an amount above 0"
        if self.amount > 90 and action in ("guard", "discount"):
            yield "can take off at most 90%"
        if self.condition in get_args(OfMove) and action not in get_args(OnDamage):
            yield f"has no attack for “{self.condition}” to judge"
        if action in get_args(BetweenBattles) and (self.condition or self.type):
            yield "happens between battles, so takes no condition or type"


class Perk(Entry, frozen=True, kw_only=True):
    weight: Annotated[int, Meta(ge=0, le=1000)] = 10
    """How often it is offered. At 0, only an event or a boss has it."""
    effects: tuple[PerkEffect, ...] = ()

    def describe(self, types: Mapping[str, Type]) -> str:
        moments = groupby(self.effects, key=lambda effect: effect.moment)
        sentences = []
        for moment, effects in moments:
            words = [effect.describe(types) for effect in effects]
            sentences += [f"{_MOMENTS[moment]}, {' and '.join(words)}"] if moment else words
        return " ".join(f"{each[0].upper()}{each[1:]}." for each in sentences)

    def faults(self) -> Iterator[str]:
        if not 1 <= len(self.effects) <= MOST_EFFECTS:
            yield f"it needs from 1 to {MOST_EFFECTS} effects"
        for effect in self.effects:
            yield from (f"“{effect.action}” {fault}" for fault in effect.faults())
