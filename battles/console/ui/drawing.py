"""The small pictures that every screen is made of. Each still reads without colour."""

from collections.abc import Iterable, Sequence

from rich import box
from rich.color import Color
from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from pokedex.dex import AnyDex
from trainers.worlds.facts import MoveLine, Summary

Cells = list[RenderableType]


def bar(value: int, maximum: int, *, width: int = 20, style: str = "") -> Text:
    """Empty only at nothing and full only at the maximum. By default in the colours of HP."""
    share = value / maximum if maximum else 0
    filled = width if share >= 1 else min(width - 1, max(value > 0, round(width * share)))
    style = style or ("good" if share > 0.5 else "fair" if share > 0.2 else "bad")
    return Text.assemble(("▆" * filled, style), ("▁" * (width - filled), "frame"), no_wrap=True)


def type_tags(dex: AnyDex, slugs: Iterable[str | None]) -> Text:
    types = [dex.types[slug] for slug in slugs if slug and slug in dex.types]
    tags = (Text(f" {each.name} ", f"{_ink_on(each.colour)} on {each.colour}") for each in types)
    return Text(no_wrap=True).join(tags)


def note(text: str) -> Text:
    return Text(text, "note")


def explained(text: str, explanation: str) -> Text:
    return Text.assemble(text, note(f" · {explanation}" if text and explanation else explanation))


def dotted(*parts: str) -> str:
    return " · ".join(part for part in parts if part)


def grid(rows: Iterable[Sequence[RenderableType]], headers: Sequence[str] = ()) -> Table:
    """Only the last column wraps."""
    listed = list(rows)
    table = Table(
        box=None, show_header=bool(headers), header_style="note", pad_edge=False, padding=(0, 1)
    )
    columns = max(map(len, [headers, *listed]))
    for index in range(columns):
        header = headers[index] if headers else ""
        table.add_column(header, no_wrap=index < columns - 1, overflow="fold")
    for row in listed:
        table.add_row(*row)
    return table


def side_by_side(phrases: Iterable[Text]) -> Columns:
    """Wraps between phrases only. A no-break space would not do: rich breaks at those too."""
    return Columns(phrases, padding=(0, 2))


def card(title: str, *parts: RenderableType, footer: str = "", style: str = "frame") -> Panel:
    return Panel(
        Group(*parts),
        box=box.ROUNDED,
        title=Text(title, "title") if title else None,
        title_align="left",
        subtitle=Text(footer, "neutral") if footer else None,
        subtitle_align="right",
        border_style=style,
    )


def summary_cells(dex: AnyDex, summary: Summary) -> Cells:
    """What follows an owned Pokémon's name in a list."""
    status = Text(summary.status, "bad")
    return [
        f"Lv {summary.pokemon.level}",
        bar(summary.hp, summary.max_hp, width=10),
        f"{summary.hp}/{summary.max_hp}",
        Text.assemble(type_tags(dex, summary.types), " ★" * summary.shiny, " ", status),
    ]


def move_cells(dex: AnyDex, move: MoveLine) -> Cells:
    return [type_tags(dex, [move.type]), explained(move.detail, move.description)]


def _ink_on(colour: str) -> str:
    red, green, blue = Color.parse(colour).get_truecolor()
    return "#000000" if 0.299 * red + 0.587 * green + 0.114 * blue > 140 else "#ffffff"
