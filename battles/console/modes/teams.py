"""An account's built teams: pasting one in, and reading one out."""

from functools import partial

from rich.text import Text

from battles.console.session import ConsoleSession
from battles.console.ui import menus
from battles.console.ui.drawing import note
from battles.console.ui.menus import Action, Entry
from battles.teambuilder.formats import builder_dex, builder_formats, format_of, tagged_format
from common.errors import RefusedError
from pokedex.worlds.gen3.teams.drafts import NamedTeam
from pokedex.worlds.gen3.teams.entries import PasteError
from pokedex.worlds.gen3.teams.export import export_team
from pokedex.worlds.gen3.teams.paste import read_paste
from trainers.models import Account, BuiltTeam
from trainers.teams import services


def teams(session: ConsoleSession) -> None:
    terminal, account = session.terminal, session.trainer.account
    if account is None:
        name = session.trainer.name
        raise RefusedError(f"Teams belong to an account. Sign up in the browser as {name} first.")
    while True:
        terminal.heading("Your teams")
        entries: list[Entry[Action]] = [
            Entry(team.name, partial(_show, session, team), [note(team.format)])
            for team in account.teams.all()
        ]
        entries.append(Entry("Paste", partial(_paste, session, account)))
        if not menus.offer(terminal, "Which team?", entries):
            return


def _show(session: ConsoleSession, team: BuiltTeam) -> None:
    session.terminal.show(Text(export_team(builder_dex(), team.drafts)))
    session.terminal.pause()


def _paste(session: ConsoleSession, account: Account) -> None:
    terminal, dex, formats = session.terminal, builder_dex(), builder_formats()
    if not (text := terminal.ask_lines("A team, as Showdown exports it.")):
        return
    try:
        pasted = read_paste(dex, text)
    except PasteError as error:
        raise RefusedError(str(error)) from None
    named, faults = [], []
    for each in pasted:
        team = NamedTeam(each.name, each.drafts)
        rules = tagged_format(each.format, formats) or format_of(dex, team, formats)
        named.append(team._replace(format=rules.slug))
        faults += each.faults(dex, rules)
    terminal.show(*(Text(str(fault), "bad") for fault in faults))
    if not faults or menus.confirm(terminal, "Keep it as a draft?"):
        for kept in services.add_teams(account, named):
            terminal.say(f"Saved as “{kept.name}”. Pick it when you battle.", "good")
