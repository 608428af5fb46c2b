"""The card that closes a battle."""

from rich.text import Text

from battles.adventure.rewards.reports import parting_words, report_of
from battles.console.session import ConsoleSession
from battles.console.ui.drawing import Cells, bar, card, grid
from battles.models import Battle
from battles.session.viewer_state import ViewerState


def show_result(session: ConsoleSession, battle: Battle, viewer: int | None) -> None:
    """With no viewer it is for the whole room, and tells what the winner gained."""
    viewer_state, side = ViewerState.of(battle, viewer), battle.winner if viewer is None else viewer
    parts: Cells = []
    if words := parting_words(battle):
        parts.append(Text(f"{battle.seats[1].name}: “{words}”", "italic"))
    if side is not None:
        seat = battle.seats[side]
        report = report_of(seat)
        parts += (Text(line, "good") for line in report.headlines(battle.world))
        if gains := [gain for gain in report.gains if gain.growth.lines]:
            bars = (bar(gain.level_progress, 100, width=10, style="neutral") for gain in gains)
            parts.append(grid(zip(bars, (" ".join(g.growth.lines) for g in gains), strict=True)))
        if rating := seat.report.get("rating"):
            parts.append(f"Your rating is now {rating['after']} ({rating['change']:+}).")
    if viewer_state.won and (
        praise := session.world_menus.praise.get(battle.origin.get("opponent", ""))
    ):
        parts.append(Text(praise.format(name=session.trainer.name), "title"))
    if parts:
        session.terminal.show(
            card(viewer_state.headline, *parts, style="good" if viewer_state.won else "frame")
        )
    else:
        session.terminal.say(viewer_state.headline, "title")
