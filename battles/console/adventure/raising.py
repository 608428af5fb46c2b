"""An owned Pokémon's own page, and the questions that its growth raises."""

from collections.abc import Sequence
from functools import partial

from rich.columns import Columns
from rich.text import Text

from battles.console.session import ConsoleSession
from battles.console.ui import menus
from battles.console.ui.drawing import (
    Cells,
    bar,
    card,
    explained,
    grid,
    move_cells,
    note,
    type_tags,
)
from battles.console.ui.menus import Action, Entry
from trainers.collection import box, deck, items, raising
from trainers.inventory import bag
from trainers.models import Pokemon
from trainers.worlds import movesets
from trainers.worlds.facts import EvolutionOption, Fact, MoveLine, Sheet


def answer_questions(session: ConsoleSession) -> None:
    """One at a time, since each answer can change the rest."""
    while True:
        questions = raising.open_questions(session.trainer)
        if questions.moves:
            _ask_about_move(session, questions.moves[0])
        elif questions.evolutions:
            _ask_about_evolution(session, questions.evolutions[0])
        else:
            return


def pick_move(
    session: ConsoleSession, question: str, moves: Sequence[MoveLine], back: str = "Back"
) -> MoveLine | None:
    dex = session.dex
    entries = [Entry(move.name, move, move_cells(dex, move)) for move in moves]
    return menus.pick(session.terminal, question, entries, back=back)


def stats(session: ConsoleSession) -> None:
    """The page of the Pokémon that leads the deck, to look at."""
    show_page(session, deck.deck_of(session.trainer)[0])
    session.terminal.pause()


def visit(session: ConsoleSession, pokemon_id: int) -> None:
    while pokemon := deck.owned_by(session.trainer).filter(pk=pokemon_id).first():
        show_page(session, pokemon)
        if not menus.offer(session.terminal, pokemon.name, _actions(session, pokemon)):
            return


def show_page(session: ConsoleSession, pokemon: Pokemon) -> None:
    dex, sheet = session.dex, deck.sheet_of(session.trainer, pokemon)
    (summary,) = deck.summaries(session.trainer, [pokemon])
    kind = f"{pokemon.species.name}{' ★' * summary.shiny}  Lv {pokemon.level}  "
    gauges: list[Cells] = []
    if session.ownership.has_centre:
        hp = Text.assemble(f"{summary.hp}/{summary.max_hp} ", (summary.status, "bad"))
        gauges.append([note("HP"), bar(summary.hp, summary.max_hp), hp])
    if to_go := sheet.experience_to_go:
        progress = bar(summary.level_progress, 100, style="neutral")
        gauges.append([note("Next level"), progress, f"{to_go:,} experience to go"])
    facts = {
        fact.label: fact for fact in (Fact("Experience", f"{sheet.experience:,}"), *sheet.facts)
    }
    if summary.held:
        facts["Holds"] = Fact("Holds", summary.held)
    evolutions = [
        Fact("Evolves", each.name, each.requirement)
        for each, _ in raising.evolution_options(session.trainer, pokemon)
    ]
    parts: Cells = [
        Text(kind, "bold") + type_tags(dex, summary.types),
        *([grid(gauges)] if gauges else []),
        _stat_columns(sheet),
        grid([note(label), explained(*rest)] for label, *rest in (*facts.values(), *evolutions)),
        grid([Text(move.name, "bold"), *move_cells(dex, move)] for move in sheet.moves),
    ]
    session.terminal.show("", card(pokemon.name, *parts))


def _stat_columns(sheet: Sheet) -> Columns:
    """They wrap, since some worlds' stats run to many digits."""
    columns = [
        [note(stat.name), Text(f"{stat.value:,}", stat.tone or "bold"), *map(_text, stat.extras)]
        for stat in sheet.stats
    ]
    if sheet.stat_columns:
        columns.insert(0, [Text(), Text(), *map(note, sheet.stat_columns)])
    return Columns(map(Text("\n").join, columns), padding=(0, 2))


def _text(number: int) -> Text:
    return Text(str(number))


def _ask_about_move(session: ConsoleSession, question: raising.MoveQuestion) -> None:
    pokemon, move = question.pokemon, question.move
    row = [Text(move.name, "bold"), *move_cells(session.dex, move)]
    session.terminal.show(card(f"{pokemon.name} wants to learn {move.name}", grid([row])))
    if not _teach(session, pokemon, move, back="Keep them all"):
        session.do(raising.decline_move, pokemon_id=pokemon.pk, move=move.slug)


def _ask_about_evolution(session: ConsoleSession, question: raising.EvolutionQuestion) -> None:
    pokemon = question.pokemon
    session.terminal.narrate(f"What? {pokemon.name} is ready to evolve!", "title")
    if not _evolve(session, pokemon, question.evolution_options):
        session.do(raising.put_off_evolution, pokemon_id=pokemon.pk)


def _teach(session: ConsoleSession, pokemon: Pokemon, move: MoveLine, back: str = "Back") -> bool:
    forget = ""
    if not movesets.has_room(pokemon):
        known = deck.sheet_of(session.trainer, pokemon).moves
        if (old := pick_move(session, "Forget which move?", known, back)) is None:
            return False
        forget = old.slug
    session.do(raising.learn, pokemon_id=pokemon.pk, move=move.slug, forget=forget)
    return True


def _evolve(
    session: ConsoleSession, pokemon: Pokemon, evolution_options: list[EvolutionOption]
) -> bool:
    entries = [Entry(each.name, each.into, [note(each.requirement)]) for each in evolution_options]
    if into := menus.pick(session.terminal, "Evolve into?", entries, back="Not now"):
        session.do(raising.evolve, pokemon_id=pokemon.pk, into=into)
    return bool(into)


def _actions(session: ConsoleSession, pokemon: Pokemon) -> list[Entry[Action]]:
    trainer, boxed = session.trainer, pokemon.position is None
    ready = [each for each, now in raising.evolution_options(trainer, pokemon) if now]
    learnable = raising.learnable_moves(trainer, pokemon)
    holdable = [article for article, _ in bag.contents(trainer) if article.holdable]
    held = deck.summaries(trainer, [pokemon])[0].held
    deck_size = len(deck.deck_of(trainer))
    has_company = not boxed and deck_size > 1
    do = partial(partial, session.do, pokemon_id=pokemon.pk)
    actions: list[tuple[str, object, Action]] = [
        ("Lead", has_company, partial(_put_at, session, pokemon, 0)),
        ("Reorder", has_company, partial(_reorder, session, pokemon)),
        ("Evolve", ready, partial(_evolve_by_choice, session, pokemon, ready)),
        ("Move reminder", learnable, partial(_remind, session, pokemon, learnable)),
        ("Give item", holdable, partial(_give, session, pokemon, holdable)),
        ("Take item", held, do(items.take_item)),
        ("Nickname", True, partial(_rename, session, pokemon)),
        ("Deposit", not boxed and box.takes_deposits(trainer, deck_size), do(box.deposit)),
        ("Withdraw", boxed, partial(_withdraw, session, pokemon)),
        ("Release", box.can_release(trainer, pokemon), partial(_release, session, pokemon)),
    ]
    return [Entry(label, action) for label, wanted, action in actions if wanted]


def _put_at(session: ConsoleSession, pokemon: Pokemon, position: int) -> None:
    session.call(deck.move_in_deck, pokemon_id=pokemon.pk, position=position)
    session.terminal.say(f"{pokemon.name} is now number {position + 1} in your deck.", "good")


def _reorder(session: ConsoleSession, pokemon: Pokemon) -> None:
    if place := menus.ask_number(session.terminal, "To which place in the deck?", default=1):
        _put_at(session, pokemon, place - 1)


def _evolve_by_choice(
    session: ConsoleSession, pokemon: Pokemon, ready: list[EvolutionOption]
) -> None:
    if _evolve(session, pokemon, ready):
        answer_questions(session)


def _remind(session: ConsoleSession, pokemon: Pokemon, learnable: list[MoveLine]) -> None:
    if move := pick_move(session, "Learn which move?", learnable):
        _teach(session, pokemon, move)


def _give(session: ConsoleSession, pokemon: Pokemon, articles: list[bag.ItemListing]) -> None:
    entries = [Entry(each.name, each.slug, [note(each.description)]) for each in articles]
    if item := menus.pick(session.terminal, "Give which item?", entries):
        session.do(items.give_item, item=item, pokemon_id=pokemon.pk)


def _rename(session: ConsoleSession, pokemon: Pokemon) -> None:
    nickname = session.terminal.ask("Its new nickname, or Enter for none")
    session.do(box.rename, pokemon_id=pokemon.pk, nickname=nickname)


def _withdraw(session: ConsoleSession, pokemon: Pokemon) -> None:
    leaving = None
    if not deck.has_room(session.trainer):
        members = deck.deck_of(session.trainer)
        entries = [Entry(each.name, each.pk, [f"Lv {each.level}"]) for each in members]
        if (leaving := menus.pick(session.terminal, "In place of whom?", entries)) is None:
            return
    session.do(box.withdraw, pokemon_id=pokemon.pk, instead_of=leaving)
    answer_questions(session)


def _release(session: ConsoleSession, pokemon: Pokemon) -> None:
    if menus.confirm(session.terminal, f"Release {pokemon.name} for good?"):
        session.do(box.release, pokemon_id=pokemon.pk)
