"""What a trainer has: the deck, the box, and the species seen and caught."""

from collections.abc import Iterable
from functools import partial

from rich.columns import Columns
from rich.text import Text

from battles.console.adventure import lookup, raising
from battles.console.session import ConsoleSession
from battles.console.ui import menus
from battles.console.ui.drawing import card, dotted, summary_cells
from battles.console.ui.menus import Action, Entry
from trainers.collection.box import ORDERS, boxed
from trainers.collection.deck import deck_of, summaries
from trainers.models import Pokemon
from trainers.progress import own_pokedex


def deck(session: ConsoleSession) -> None:
    while True:
        session.terminal.heading("Your deck")
        entries = _entries(session, deck_of(session.trainer))
        if not menus.offer(session.terminal, "Look at whom?", entries):
            return


def box(session: ConsoleSession) -> None:
    terminal, wanted = session.terminal, {"search": "", "order": next(iter(ORDERS))}

    def search() -> None:
        wanted["search"] = terminal.ask("A nickname, species or type, or Enter for all")

    def sort() -> None:
        orders = [Entry(order.capitalize(), order) for order in ORDERS]
        wanted["order"] = menus.choose(terminal, "Sort by?", orders)

    while True:
        entries = _entries(session, boxed(session.trainer, **wanted))
        if not entries and not wanted["search"]:
            terminal.say("Your box is empty. It takes the Pokémon that your deck has no room for.")
            return
        terminal.heading(dotted("Your box", f"{len(entries)} found", *wanted.values()))
        entries += [Entry("Search", search), Entry("Sort", sort)]
        if not menus.offer(terminal, "Look at whom?", entries):
            return


def pokedex(session: ConsoleSession) -> None:
    lines = own_pokedex(session.trainer)
    met = [
        Text(
            f"{'●' if line.caught else '○'} {line.species.number:03} {line.species.name}",
            "good" if line.caught else "",
        )
        for line in lines
        if line.seen
    ]
    tally = f"● {sum(line.caught for line in lines)} caught · ○ {len(met)} seen · of {len(lines)}"
    session.terminal.show("", card("Your pokédex", Columns(met, equal=True), footer=tally))
    if not session.terminal.is_full_screen:
        session.terminal.pause()
    elif menus.pick(session.terminal, "What now?", [Entry("Search", True)]):
        lookup.look_up(session)


def _entries(session: ConsoleSession, pokemon: Iterable[Pokemon]) -> list[Entry[Action]]:
    dex = session.dex
    return [
        Entry(
            each.pokemon.name,
            partial(raising.visit, session, each.pokemon.pk),
            summary_cells(dex, each),
        )
        for each in summaries(session.trainer, pokemon)
    ]
