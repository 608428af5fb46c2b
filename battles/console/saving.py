"""Save files, and the question on leaving."""

from functools import partial
from pathlib import Path

from django.utils.timezone import localtime

from battles.console.session import ConsoleSession
from battles.console.ui import menus, prompts
from battles.console.ui.drawing import card, dotted, grid, note
from battles.console.ui.menus import Action, Entry
from battles.console.ui.terminal import Terminal
from common.errors import RefusedError
from pokedex.worlds import WORLDS
from trainers import saves
from trainers.collection.starters import find_trainer
from trainers.models import Trainer


def save(session: ConsoleSession) -> None:
    entries: list[Entry[Action]] = [
        Entry("Write", partial(_write, session), [note("Put all that you own in a text file")]),
        Entry("Load", partial(_load, session), [note("Replace this game with a file’s")]),
    ]
    if saves.replaced_saves(session.trainer).exists():
        text = note("Go back to a game that was replaced")
        entries.append(Entry("Recover", partial(_recover, session), [text]))
    session.terminal.heading("Saves")
    session.terminal.say("Your progress is always stored. A file lets you take it elsewhere.")
    menus.offer(session.terminal, "What will you do?", entries)


def load_at_start(terminal: Terminal) -> Trainer | None:
    """A save of any world. Where its name is taken, it replaces that game or takes another name."""
    if (checked := _read(terminal, None)) is None:
        return None
    existing = find_trainer(checked.content.world, checked.content.name)
    if existing is None:
        return saves.load_as_new(checked) if menus.confirm(terminal, "Load it?") else None
    ways = [Entry("Replace", True), Entry("New name", False)]
    replace = menus.pick(terminal, f"There is already a trainer called {existing}.", ways)
    if replace:
        saves.load_save(existing, checked)
        terminal.say("Loaded. The game that it replaced is under Save, Recover.", "good")
        return existing
    if replace is None:
        return None
    name = prompts.ask_field(terminal, "The new name", Trainer, "name")
    return saves.load_as_new(checked, name=name)


def settle(session: ConsoleSession) -> None:
    """Keeps or undoes the session's progress, as the player wishes."""
    terminal = session.terminal
    if session.made_progress and not menus.confirm(terminal, "Keep this session’s progress?"):
        with terminal.refusals():
            session.undo()
            terminal.say("You are back where this session began.")


def _write(session: ConsoleSession) -> None:
    terminal, default = session.terminal, saves.file_name(session.trainer)
    typed = terminal.ask(f"To which file? [{default}]") or default
    try:
        path = _path_of(typed)
        path = path / default if path.is_dir() else path
        if path.exists() and not menus.confirm(terminal, f"Overwrite {path}?"):
            return
        _write_whole(path, saves.write_save(session.trainer))
    except (OSError, ValueError) as error:
        raise RefusedError(f"{typed} can’t be written: {_cause(error)}.") from None
    terminal.say(f"Saved to {path.absolute()}", "good")


def _write_whole(path: Path, text: str) -> None:
    """A write that fails half way leaves the old file as it was."""
    if path.exists() and not path.is_file():
        raise ValueError("it is not an ordinary file")
    target = path.resolve()
    draft = target.with_name(f".{target.name}.part")
    try:
        draft.write_text(text, encoding="utf-8")
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _load(session: ConsoleSession) -> None:
    terminal, trainer = session.terminal, session.trainer
    checked = _read(terminal, trainer.world)
    if checked and menus.confirm(terminal, f"Replace all that {trainer} owns with this?"):
        session.call(saves.load_save, checked)
        terminal.say("Loaded. Recover brings back the game that it replaced.", "good")


def _recover(session: ConsoleSession) -> None:
    entries = [
        Entry(kept.summary, kept.pk, [note(f"{localtime(kept.kept):%Y-%m-%d %H:%M %Z}")])
        for kept in saves.replaced_saves(session.trainer)
    ]
    if kept_id := menus.pick(session.terminal, "Go back to which?", entries):
        session.call(saves.recover, kept_id=kept_id)
        session.terminal.say("Recovered. The game that you had can be recovered in turn.", "good")


def _read(terminal: Terminal, world: str | None) -> saves.CheckedSave | None:
    """Asks for a file, and shows what is in it."""
    if not (typed := terminal.ask("Which file? (Enter goes back)")):
        return None
    try:
        with _path_of(typed).open("rb") as file:
            checked = saves.check_save(file.read(saves.MAX_SAVE_BYTES + 1), world=world)
    except (OSError, ValueError) as error:
        raise RefusedError(f"{typed} can’t be read: {_cause(error)}.") from None
    content = checked.content
    deck = grid([name, f"Lv {level}"] for _, name, level in checked.deck[:6])
    title = dotted(content.name, WORLDS[content.world].name)
    terminal.show(card(title, deck, footer=checked.summary))
    if checked.imported:
        terminal.say("It counts as imported, which may keep its Pokémon out of rated play.", "fair")
    return checked


def _path_of(typed: str) -> Path:
    """A file dropped on a terminal often arrives in quotes."""
    quoted = len(typed) > 2 and typed[0] == typed[-1] and typed[0] in "'\""
    try:
        return Path(typed[1:-1] if quoted else typed).expanduser()
    except RuntimeError:
        raise ValueError("there is no such home folder") from None


def _cause(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error).lower()
