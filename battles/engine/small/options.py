"""The choices and buttons that the small worlds have in common."""

from typing import Any

from battles.engine.small.state import Side
from battles.engine.views import Option

Offers = dict[str, str]
"""Each choice that a side is shown, with why it is blocked; an empty reason makes it legal."""


def switch_offers(side: Side[Any]) -> Offers:
    return {f"switch {slot + 1}": "" if each.hp else "Fainted" for slot, each in side.reserves()}


def switch_option(side: Side[Any], number: str, hp_label: str) -> Option:
    slot = int(number) - 1
    fighter = side.team[slot]
    return Option(
        choice=f"switch {number}",
        kind="switch",
        label=fighter.name,
        detail=f"{hp_label} {fighter.hp}/{fighter.max_hp}",
        slot=slot,
    )


def capture_option(chance: float, description: str) -> Option:
    detail = chance_text(chance) if chance else ""
    return Option(
        choice="capture", kind="capture", label="Capture", detail=detail, description=description
    )


def run_option(chance: float) -> Option:
    return Option(choice="run", kind="other", label="Run", detail=chance_text(chance))


def chance_text(chance: float) -> str:
    """Rounding never makes a doubtful thing look certain, nor a possible one impossible."""
    return f"{100 if chance >= 1 else min(99, max(1, round(100 * chance)))}% chance"
