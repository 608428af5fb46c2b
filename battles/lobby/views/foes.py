"""The team that a player chose for the computer. A paste is too long for a cookie or an address."""

from django.http import HttpRequest

from battles.lobby.models.format_rules import FormatRules
from battles.lobby.teams.pasted import LONGEST_PASTE, BadPasteError, pasted_team
from battles.lobby.teams.picks import PASTE, pick_fault
from pokedex.snapshots import current_dex
from trainers.models import Trainer

_LONGEST = {"foe": 60, "paste": LONGEST_PASTE + 1}
"""One character too many is kept, so that a paste that was cut is still refused."""


def keep_foe(request: HttpRequest) -> None:
    """In the session, if the posted form had those fields."""
    for name, longest in _LONGEST.items():
        kept = request.session.get(name, "")
        posted = request.POST.get(name, kept)[:longest]
        if posted != kept and request.user.is_authenticated:
            request.session[name] = posted


def foe_context(request: HttpRequest, rules: FormatRules, trainer: Trainer) -> dict[str, object]:
    """For `lobby/foe_picker.html`, with whatever this format has against the choice."""
    if rules.team_source != "built":
        return {}
    foe, paste = request.session.get("foe", ""), request.session.get("paste", "")
    context: dict[str, object] = {"foe": foe, "paste": paste}
    if foe == PASTE:
        try:
            pasted_team(current_dex(rules.world), rules, paste)
        except BadPasteError as refusal:
            context["bad_paste"] = refusal
    elif foe:
        context["foe_fault"] = pick_fault(rules, trainer, foe)
    return context
