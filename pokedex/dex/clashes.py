"""Names and numbers that two entries may not share. The admin and the importer both ask.

Only an edit is checked, never a whole Dex, so that a pair which is already stored still loads.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import fields
from typing import NamedTuple, Protocol

from pokedex.dex.frozen import AnyDex
from pokedex.dex.names import slug_for
from pokedex.dex.records import Entry, Opponent, Species
from pokedex.dex.world import World


class Named(Protocol):
    """A record or its row."""

    @property
    def slug(self) -> str: ...

    @property
    def name(self) -> str: ...


class Clash(NamedTuple):
    section: str
    entry: Named
    twin: Named
    cause: str


class TakenNames:
    """An entry takes its name, however spelt, and the slug of its first name."""

    def __init__(self, world: World, entries: Iterable[Named]) -> None:
        self._world = world
        self._holders: dict[str, list[Named]] = {}
        for entry in entries:
            self.add(entry)

    def add(self, entry: Named) -> None:
        for spelling in {entry.slug, slug_for(entry.name)}:
            self._holders.setdefault(spelling, []).append(entry)

    def holder_of(self, name: str) -> tuple[Named, str] | None:
        """With the reason for refusing the name."""
        slug = slug_for(name)
        for twin in self._holders.get(slug, ()):
            formerly = "" if slug == slug_for(twin.name) else f" (first named “{slug}”)"
            holder = f"{self._world.name} already has “{twin.name}”{formerly}"
            return twin, f"{holder}, which is too like this name."
        return None


def new_clashes(world: World, old: AnyDex, new: AnyDex) -> Iterator[Clash]:
    for section in (field.name for field in fields(new) if field.name != "world"):
        yield from _name_clashes(world, section, getattr(old, section), getattr(new, section))
    yield from _number_clashes(old.species, new.species)


def _name_clashes(
    world: World, section: str, old: Mapping[str, Entry], new: Mapping[str, Entry]
) -> Iterator[Clash]:
    entries = [entry for entry in new.values() if isinstance(entry, Entry)]
    kept = {each.slug for each in entries if each.slug in old and old[each.slug].name == each.name}
    taken = TakenNames(world, (each for each in entries if each.slug in kept))
    for entry in entries:
        if entry.slug not in kept:
            # Every meeting with a rival has the rival's name.
            is_rival = isinstance(entry, Opponent) and entry.rank == "rival"
            if not is_rival and (holder := taken.holder_of(entry.name)):
                yield Clash(section, entry, *holder)
            taken.add(entry)


def _number_clashes(old: Mapping[str, Species], new: Mapping[str, Species]) -> Iterator[Clash]:
    """Only the forms of one species share a number."""

    def is_unchanged(species: Species) -> bool:
        was = old.get(species.slug)
        return was is not None and (was.number, _base(was)) == (species.number, _base(species))

    holders: dict[int, list[Species]] = {}
    for species in sorted(new.values(), key=is_unchanged, reverse=True):
        sharing = holders.setdefault(species.number, [])
        twin = next((each for each in sharing if _base(each) != _base(species)), None)
        if twin and not is_unchanged(species):
            cause = f"Number {species.number} is taken by {twin.name}."
            yield Clash("species", species, twin, cause)
        sharing.append(species)


def _base(species: Species) -> str:
    return getattr(species, "form_of", None) or species.slug
