"""Advice: before the next boss, and after a loss."""

from rich.text import Text

from battles.adventure.advice.cases import coach_after, coach_for_next_boss
from battles.adventure.advice.losses import why_lost
from battles.adventure.advice.tips import Coach
from battles.adventure.region.region_map import RegionMap
from battles.console.session import ConsoleSession
from battles.console.ui.drawing import Cells, card, note
from battles.models import Battle
from common.errors import RefusedError

TIPS_AFTER_A_LOSS = 3


def before_boss(session: ConsoleSession) -> None:
    coach = coach_for_next_boss(RegionMap(session.trainer))
    if coach is None:
        raise RefusedError("No leader is left to beat.")
    matchups = (note(each.in_words) for each in coach.outlook.matchups)
    session.terminal.show(card("Advice", Text(coach.outlook.in_words), *matchups, *_tips(coach)))
    session.terminal.pause()


def after_loss(session: ConsoleSession, battle: Battle) -> None:
    if reasons := why_lost(battle):
        session.refresh()
        coach = coach_after(RegionMap(session.trainer), battle)
        tips = _tips(coach)[:TIPS_AFTER_A_LOSS] if coach else []
        session.terminal.show(card("What went wrong", *map(Text, reasons), *tips))


def _tips(coach: Coach) -> Cells:
    return [Text.assemble((f"→ {tip.title}. ", "title"), tip.detail) for tip in coach.tips()]
