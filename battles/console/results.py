"""The card that closes a battle."""

from rich.text import Text

from battles.adventure.reports import report_of
from battles.console.drawing import Cells, bar, card, grid
from battles.console.sitting import Sitting
from battles.models import Battle
from battles.scenes import Scene


def show_result(sitting: Sitting, battle: Battle, viewer: int | None) -> None:
    """With no viewer it is for the whole room, and tells what the winner gained."""
    scene, side = Scene(battle, viewer), battle.winner if viewer is None else viewer
    parts: Cells = []
    if side is not None:
        seat = battle.seats[side]
        report = report_of(seat)
        parts += (Text(line, "good") for line in report.headlines(battle.world))
        if gains := [gain for gain in report.gains if gain.growth.lines]:
            bars = (bar(gain.level_progress, 100, width=10, style="neutral") for gain in gains)
            parts.append(grid(zip(bars, (" ".join(g.growth.lines) for g in gains), strict=True)))
        if rating := seat.report.get("rating"):
            parts.append(f"Your rating is now {rating['after']} ({rating['change']:+}).")
    if scene.won and (praise := sitting.script.praise.get(battle.origin.get("opponent", ""))):
        parts.append(Text(praise.format(name=sitting.trainer.name), "title"))
    if parts:
        sitting.terminal.show(card(scene.headline, *parts, style="good" if scene.won else "frame"))
    else:
        sitting.terminal.say(scene.headline, "title")
