"""The pokédex as a work of reference: any species, move or item, by a part of its name."""

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from battles.console.session import ConsoleSession
from battles.console.ui import menus
from battles.console.ui.drawing import Cells, bar, card, grid, note, type_tags
from battles.console.ui.menus import Entry
from battles.console.ui.pictures import picture_of
from pokedex.dex import AnyDex, slug_of
from pokedex.dex.records import Item, Move, Species
from pokedex.facts import facts_of, stats_of
from pokedex.worlds import WORLDS

Record = Species | Move | Item


def look_up(session: ConsoleSession) -> None:
    terminal, dex = session.terminal, session.dex
    terminal.heading("Look up")
    while asked := terminal.ask("A Pokémon, move, item or type, or Enter to go back"):
        entries = _matching(dex, slug_of(asked))
        if not entries:
            terminal.say(f"Nothing is called “{asked[:40]}”.", "bad")
        elif found := menus.pick(terminal, "Which?", entries) if entries[1:] else entries[0].value:
            terminal.show(
                _card(dex, found, has_picture=terminal.is_full_screen and not terminal.plain)
            )


def _matching(dex: AnyDex, wanted: str) -> list[Entry[Record]]:
    kinds = {"Pokémon": dex.species, "move": dex.moves, "item": dex.items}
    entries: list[Entry[Record]] = [
        Entry(record.name, record, [note(kind), type_tags(dex, _types_of(record))])
        for kind, records in kinds.items()
        for record in records.values()
        if wanted and (wanted in record.slug or wanted in _types_of(record))
    ]
    return sorted(entries, key=lambda each: each.value.slug != wanted)


def _types_of(record: Record) -> tuple[str | None, ...]:
    return record.types if isinstance(record, Species) else (getattr(record, "type", None),)


def _growth_of(dex: AnyDex, species: Species) -> list[Cells]:
    describe = WORLDS[dex.world].describe_evolution
    learned = sorted((e.level, e.move) for e in species.learnset if e.method == "level")
    lists = {
        "Abilities": [dex.abilities[slug].name for slug in getattr(species, "abilities", ())],
        "Evolves": [f"{dex.species[e.into].name} ({describe(dex, e)})" for e in species.evolutions],
        "Learns": [f"{dex.moves[slug].name} {level}" for level, slug in learned],
    }
    return [[note(label), ", ".join(names)] for label, names in lists.items() if names]


def _card(dex: AnyDex, record: Record, *, has_picture: bool) -> RenderableType:
    facts = facts_of(record, dex).items()
    parts: list[RenderableType] = [
        grid([note(label), "–" if value is None else str(value)] for label, value in facts)
    ]
    if isinstance(record, Species):
        stats = stats_of(record)
        most = max((each.value for each in stats.values()), default=1)
        beside = Table.grid(padding=(0, 2))
        beside.add_row(
            *[picture_of(record.slug, 14)] * has_picture,
            grid([note(k), bar(v.value, most, style="neutral"), v.text] for k, v in stats.items()),
        )
        parts = [beside, *parts, grid(_growth_of(dex, record))]
    else:
        world = WORLDS[dex.world]
        describe = world.describe_item if isinstance(record, Item) else world.describe_move
        parts.append(Text(describe(dex, record)))
    return card(record.name, type_tags(dex, _types_of(record)), *parts)
