"""Looking things up in a Dex, for the public pages."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from django.urls import reverse

from pokedex.dex import AnyDex, World, slug_of
from pokedex.dex.families import earlier_forms
from pokedex.dex.records import Species, Type
from pokedex.facts import Facts, Stat, facts_of, stats_of
from pokedex.worlds import WORLDS

PAGE_OF_SECTION = {"species": "species", "moves": "move", "abilities": "ability", "items": "item"}


def page_url(world: str, section: str, slug: str) -> str:
    return reverse(f"pokedex:{PAGE_OF_SECTION[section]}", args=[world, slug])


@dataclass(frozen=True)
class Card:
    """A record, with all that a list or a page says of it."""

    dex: AnyDex
    section: str
    slug: str

    @property
    def record(self) -> Any:
        return getattr(self.dex, self.section)[self.slug]

    @property
    def url(self) -> str:
        return page_url(self.dex.world, self.section, self.slug)

    @cached_property
    def types(self) -> list[Type]:
        slugs = getattr(self.record, "types", None) or [getattr(self.record, "type", None)]
        return [self.dex.types[slug] for slug in slugs if slug]

    @cached_property
    def facts(self) -> Facts:
        return facts_of(self.record, self.dex)

    @cached_property
    def stats(self) -> dict[str, Stat]:
        return stats_of(self.record)

    @cached_property
    def figures(self) -> dict[str, int]:
        """The numbers by which a list can be sorted."""
        numbers = {label: value for label, value in self.facts.items() if isinstance(value, int)}
        return {label: stat.value for label, stat in self.stats.items()} | numbers

    @property
    def description(self) -> str:
        world: World = WORLDS[self.dex.world]
        describers = {
            "moves": world.describe_move,
            "abilities": world.describe_ability,
            "items": world.describe_item,
        }
        return describers[self.section](self.dex, self.record)


class Bar(NamedTuple):
    label: str
    stat: Stat
    scale: int
    tone: str


class Relative(NamedTuple):
    card: Card
    how: str
    """How its earlier form evolves into it."""


def cards_of(dex: AnyDex, section: str) -> list[Card]:
    return [Card(dex, section, slug) for slug in getattr(dex, section)]


def search(cards: list[Card], *, text: str, type_: str, order: str) -> list[Card]:
    """Those whose name holds the text, whatever its case and accents, or whose number it is."""

    def matches(record: Any) -> bool:
        number = str(getattr(record, "number", "-"))
        return (
            text.casefold() in record.name.casefold()
            or slug_of(text).lstrip("0") == number
            or (slug_of(text) != "" and slug_of(text) in slug_of(record.name))
        )

    found = [card for card in cards if matches(card.record)]
    if type_:
        found = [card for card in found if any(each.slug == type_ for each in card.types)]
    if order == "Name":
        found.sort(key=lambda card: slug_of(card.record.name))
    elif order:
        found.sort(key=lambda card: -card.figures.get(order, 0))
    return found


def stat_bars(card: Card) -> list[Bar]:
    """Each stat, toned by its place among all species."""
    everyone = [stats_of(species) for species in card.dex.species.values()]
    highest = max(stat.value for stats in everyone for stat in stats.values())
    bars = []
    for label, stat in card.stats.items():
        values = [stats[label].value for stats in everyone]
        rank = sum((value < stat.value) + (value == stat.value) / 2 for value in values)
        tone = ("low", "mid", "mid", "high", "high")[5 * int(rank) // len(values)]
        # Bars share a scale, but for a stat that is small in every species.
        scale = highest if 3 * max(values) >= highest else max(*values, 1)
        bars.append(Bar(label, stat, scale, tone))
    return bars


def matchups(dex: AnyDex, species: Species) -> list[tuple[float, list[Type]]]:
    """The attacking types by their multiplier, worst first, but for the neutral ones."""
    types = defaultdict(list)
    for type_ in dex.types.values():
        if (multiplier := dex.effectiveness(type_.slug, species.types)) != 1:
            types[multiplier].append(type_)
    return sorted(types.items(), reverse=True)


def family_of(dex: AnyDex, slug: str) -> list[list[Relative]]:
    """Each stage of its line of evolution; nothing for a species that stands alone."""
    describe = WORLDS[dex.world].describe_evolution
    first = [slug, *earlier_forms(dex, slug)][-1]
    stages = [[Relative(Card(dex, "species", first), "")]]
    while later := [
        Relative(Card(dex, "species", evolution.into), describe(dex, evolution))
        for relative in stages[-1]
        for evolution in relative.card.record.evolutions
    ]:
        stages.append(later)
    return stages if len(stages) > 1 else []
