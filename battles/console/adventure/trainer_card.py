"""The trainer card."""

from rich.text import Text

from battles.adventure.region.region_map import RegionMap
from battles.adventure.trainer_card.achievements import achievements_of
from battles.adventure.trainer_card.career import career_of
from battles.console.session import ConsoleSession
from battles.console.ui.drawing import Cells, card, dotted, grid, note


def show_card(session: ConsoleSession) -> None:
    region = RegionMap(session.trainer)
    career = career_of(region)
    rows: list[Cells] = [
        [
            Text(f"★ {each.name}", "good") if each.earned else Text(f"☆ {each.name}"),
            note(each.task),
            "" if each.earned else f"{each.done}/{each.needed}",
        ]
        for each in sorted(achievements_of(region, career), key=lambda each: -each.share)
    ]
    counts = dotted(f"{career.wins} won", f"{career.seen} seen", f"{career.caught} caught")
    parts = filter(None, [", ".join(region.badges)])
    session.terminal.show(card(session.trainer.name, *parts, grid(rows), footer=counts))
    session.terminal.pause()
