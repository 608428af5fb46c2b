"""What a trainer has: the deck, the box, and the species seen and caught."""

from collections.abc import Iterable
from functools import partial

from rich.columns import Columns
from rich.text import Text

from battles.console import menus, raising
from battles.console.drawing import card, dotted, summary_cells
from battles.console.menus import Action, Entry
from battles.console.sitting import Sitting
from trainers.box import ORDERS, boxed
from trainers.deck import deck_of, summaries
from trainers.models import Pokemon
from trainers.progress import own_pokedex


def deck(sitting: Sitting) -> None:
    while True:
        sitting.terminal.heading("Your deck")
        entries = _entries(sitting, deck_of(sitting.trainer))
        if not menus.offer(sitting.terminal, "Look at whom?", entries):
            return


def box(sitting: Sitting) -> None:
    terminal, wanted = sitting.terminal, {"search": "", "order": next(iter(ORDERS))}

    def search() -> None:
        wanted["search"] = terminal.ask("A nickname, species or type, or Enter for all")

    def sort() -> None:
        orders = [Entry(order.capitalize(), order) for order in ORDERS]
        wanted["order"] = menus.choose(terminal, "Sort by?", orders)

    while True:
        entries = _entries(sitting, boxed(sitting.trainer, **wanted))
        if not entries and not wanted["search"]:
            terminal.say("Your box is empty. It takes the Pokémon that your deck has no room for.")
            return
        terminal.heading(dotted("Your box", f"{len(entries)} found", *wanted.values()))
        entries += [Entry("Search", search), Entry("Sort", sort)]
        if not menus.offer(terminal, "Look at whom?", entries):
            return


def pokedex(sitting: Sitting) -> None:
    lines = own_pokedex(sitting.trainer)
    met = [
        Text(
            f"{'●' if line.caught else '○'} {line.species.number:03} {line.species.name}",
            "good" if line.caught else "",
        )
        for line in lines
        if line.seen
    ]
    tally = f"● {sum(line.caught for line in lines)} caught · ○ {len(met)} seen · of {len(lines)}"
    sitting.terminal.show("", card("Your pokédex", Columns(met, equal=True), footer=tally))
    sitting.terminal.pause()


def _entries(sitting: Sitting, pokemon: Iterable[Pokemon]) -> list[Entry[Action]]:
    dex = sitting.dex
    return [
        Entry(
            each.pokemon.name,
            partial(raising.visit, sitting, each.pokemon.pk),
            summary_cells(dex, each),
        )
        for each in summaries(sitting.trainer, pokemon)
    ]
