"""Questions that more than one part of the game asks."""

from django.core.exceptions import ValidationError
from django.db.models import Model, QuerySet
from rich.text import Text

from battles.ai.personas import PERSONAS
from battles.console.ui import menus
from battles.console.ui.drawing import note
from battles.console.ui.menus import Entry
from battles.console.ui.terminal import GoneBackError, Terminal
from battles.lobby.formats.offered import formats_of
from battles.lobby.formats.rulebook import in_words
from battles.lobby.models import Format
from battles.lobby.models.format_rules import FormatRules
from battles.lobby.teams.picks import picks_for
from common.errors import RefusedError
from trainers.models import Trainer

_FACES = {"dice": "[o_O]", "sprout": "[^u^]", "cog": "[0_0]", "visor": "[>_<]", "prism": "<-_->"}


def ask_field(terminal: Terminal, question: str, model: type[Model], field: str) -> str:
    """Asks until the answer is one that the model's field takes."""
    stored = next(each for each in model._meta.fields if each.name == field)
    while True:
        try:
            return str(stored.clean(terminal.ask(question), None))
        except ValidationError as error:
            blank = getattr(error, "code", "") == "blank"
            terminal.say(f"Type a {field}." if blank else " ".join(error.messages), "bad")


def pick_trainer(terminal: Terminal, question: str, among: QuerySet[Trainer]) -> Trainer | None:
    entries = [
        Entry(each.name, each, [note(f"since {each.created:%Y-%m-%d}")])
        for each in among.order_by("name_key")
    ]
    if not entries:
        raise RefusedError("There is no other trainer in this world yet.")
    return menus.pick(terminal, question, entries)


def pick_format(terminal: Terminal, world: str) -> Format | None:
    formats = list(formats_of(world))
    if not formats:
        raise RefusedError("No format is on offer in this world.")
    if len(formats) == 1:
        return formats[0]
    entries = [Entry(each.name, each, [note(in_words(each.rules)[0])]) for each in formats]
    if played := menus.pick(terminal, "Which format?", entries):
        terminal.say(" ".join(in_words(played.rules)[1:]), "note")
    return played


def choose_team(
    terminal: Terminal, rules: FormatRules, trainer: Trainer | None, *, secret_of: str = ""
) -> str:
    """With `secret_of`, that player chooses while another is in the room."""
    entries = [Entry(each.label, each.key, [""]) for each in picks_for(rules, trainer)]
    if not entries:
        return ""
    if not secret_of:
        return _or_back(menus.pick(terminal, "Which team?", entries))
    try:
        with terminal.secretly():
            return menus.choose(terminal, f"{secret_of}, which team? (hidden)", entries)
    finally:
        terminal.wipe()


def choose_foe(terminal: Terminal, rules: FormatRules, trainer: Trainer) -> str:
    """The computer's team in practice."""
    entries = [Entry(each.label, each.key, [""]) for each in picks_for(rules, trainer)]
    if not entries:
        return ""
    return _or_back(
        menus.pick(terminal, "And the computer’s?", [Entry("A surprise", "", [""]), *entries])
    )


def _or_back(pick: str | None) -> str:
    if pick is None:
        raise GoneBackError
    return pick


def pick_level(terminal: Terminal) -> str | None:
    entries = [
        Entry(level.capitalize(), level, [Text(f"{_FACES[face]} {name}"), note(motto)])
        for level, name, face, motto in PERSONAS.values()
    ]
    return menus.pick(terminal, "How good a computer?", entries)
