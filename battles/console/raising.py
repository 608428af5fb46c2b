"""An owned Pokémon's own page, and the questions that its growth raises."""

from collections.abc import Sequence
from functools import partial

from rich.columns import Columns
from rich.text import Text

from battles.console import menus
from battles.console.drawing import (
    Cells,
    bar,
    card,
    explained,
    grid,
    move_cells,
    note,
    type_tags,
)
from battles.console.menus import Action, Entry
from battles.console.sitting import Sitting
from trainers import bag, box, deck, items, movesets, raising
from trainers.models import Pokemon
from trainers.worlds.facts import Fact, MoveLine, Prospect, Sheet


def answer_questions(sitting: Sitting) -> None:
    """One at a time, since each answer can change the rest."""
    while True:
        questions = raising.open_questions(sitting.trainer)
        if questions.moves:
            _ask_about_move(sitting, questions.moves[0])
        elif questions.evolutions:
            _ask_about_evolution(sitting, questions.evolutions[0])
        else:
            return


def pick_move(
    sitting: Sitting, question: str, moves: Sequence[MoveLine], back: str = "Back"
) -> MoveLine | None:
    dex = sitting.dex
    entries = [Entry(move.name, move, move_cells(dex, move)) for move in moves]
    return menus.pick(sitting.terminal, question, entries, back=back)


def stats(sitting: Sitting) -> None:
    """The page of the Pokémon that leads the deck, to look at."""
    show_page(sitting, deck.deck_of(sitting.trainer)[0])
    sitting.terminal.pause()


def visit(sitting: Sitting, pokemon_id: int) -> None:
    while pokemon := deck.owned_by(sitting.trainer).filter(pk=pokemon_id).first():
        show_page(sitting, pokemon)
        if not menus.offer(sitting.terminal, pokemon.name, _actions(sitting, pokemon)):
            return


def show_page(sitting: Sitting, pokemon: Pokemon) -> None:
    dex, sheet = sitting.dex, deck.sheet_of(sitting.trainer, pokemon)
    (summary,) = deck.summaries(sitting.trainer, [pokemon])
    kind = f"{pokemon.species.name}{' ★' * summary.shiny}  Lv {pokemon.level}  "
    gauges: list[Cells] = []
    if sitting.upbringing.has_centre:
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
        for each, _ in raising.prospects(sitting.trainer, pokemon)
    ]
    parts: Cells = [
        Text(kind, "bold") + type_tags(dex, summary.types),
        *([grid(gauges)] if gauges else []),
        _stat_columns(sheet),
        grid([note(label), explained(*rest)] for label, *rest in (*facts.values(), *evolutions)),
        grid([Text(move.name, "bold"), *move_cells(dex, move)] for move in sheet.moves),
    ]
    sitting.terminal.show("", card(pokemon.name, *parts))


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


def _ask_about_move(sitting: Sitting, question: raising.MoveQuestion) -> None:
    pokemon, move = question.pokemon, question.move
    row = [Text(move.name, "bold"), *move_cells(sitting.dex, move)]
    sitting.terminal.show(card(f"{pokemon.name} wants to learn {move.name}", grid([row])))
    if not _teach(sitting, pokemon, move, back="Keep them all"):
        sitting.do(raising.decline_move, pokemon_id=pokemon.pk, move=move.slug)


def _ask_about_evolution(sitting: Sitting, question: raising.EvolutionQuestion) -> None:
    pokemon = question.pokemon
    sitting.terminal.narrate(f"What? {pokemon.name} is ready to evolve!", "title")
    if not _evolve(sitting, pokemon, question.prospects):
        sitting.do(raising.put_off_evolution, pokemon_id=pokemon.pk)


def _teach(sitting: Sitting, pokemon: Pokemon, move: MoveLine, back: str = "Back") -> bool:
    forget = ""
    if not movesets.has_room(pokemon):
        known = deck.sheet_of(sitting.trainer, pokemon).moves
        if (old := pick_move(sitting, "Forget which move?", known, back)) is None:
            return False
        forget = old.slug
    sitting.do(raising.learn, pokemon_id=pokemon.pk, move=move.slug, forget=forget)
    return True


def _evolve(sitting: Sitting, pokemon: Pokemon, prospects: list[Prospect]) -> bool:
    entries = [Entry(each.name, each.into, [note(each.requirement)]) for each in prospects]
    if into := menus.pick(sitting.terminal, "Evolve into?", entries, back="Not now"):
        sitting.do(raising.evolve, pokemon_id=pokemon.pk, into=into)
    return bool(into)


def _actions(sitting: Sitting, pokemon: Pokemon) -> list[Entry[Action]]:
    trainer, boxed = sitting.trainer, pokemon.position is None
    ready = [each for each, now in raising.prospects(trainer, pokemon) if now]
    learnable = raising.learnable_moves(trainer, pokemon)
    holdable = [article for article, _ in bag.contents(trainer) if article.holdable]
    held = deck.summaries(trainer, [pokemon])[0].held
    deck_size = len(deck.deck_of(trainer))
    has_company = not boxed and deck_size > 1
    do = partial(partial, sitting.do, pokemon_id=pokemon.pk)
    actions: list[tuple[str, object, Action]] = [
        ("Lead", has_company, partial(_put_at, sitting, pokemon, 0)),
        ("Reorder", has_company, partial(_reorder, sitting, pokemon)),
        ("Evolve", ready, partial(_evolve_by_choice, sitting, pokemon, ready)),
        ("Move reminder", learnable, partial(_remind, sitting, pokemon, learnable)),
        ("Give item", holdable, partial(_give, sitting, pokemon, holdable)),
        ("Take item", held, do(items.take_item)),
        ("Nickname", True, partial(_rename, sitting, pokemon)),
        ("Deposit", not boxed and box.takes_deposits(trainer, deck_size), do(box.deposit)),
        ("Withdraw", boxed, partial(_withdraw, sitting, pokemon)),
        ("Release", True, partial(_release, sitting, pokemon)),
    ]
    return [Entry(label, action) for label, wanted, action in actions if wanted]


def _put_at(sitting: Sitting, pokemon: Pokemon, position: int) -> None:
    sitting.call(deck.move_in_deck, pokemon_id=pokemon.pk, position=position)
    sitting.terminal.say(f"{pokemon.name} is now number {position + 1} in your deck.", "good")


def _reorder(sitting: Sitting, pokemon: Pokemon) -> None:
    if place := menus.ask_number(sitting.terminal, "To which place in the deck?", default=1):
        _put_at(sitting, pokemon, place - 1)


def _evolve_by_choice(sitting: Sitting, pokemon: Pokemon, ready: list[Prospect]) -> None:
    if _evolve(sitting, pokemon, ready):
        answer_questions(sitting)


def _remind(sitting: Sitting, pokemon: Pokemon, learnable: list[MoveLine]) -> None:
    if move := pick_move(sitting, "Learn which move?", learnable):
        _teach(sitting, pokemon, move)


def _give(sitting: Sitting, pokemon: Pokemon, articles: list[bag.Article]) -> None:
    entries = [Entry(each.name, each.slug, [note(each.description)]) for each in articles]
    if item := menus.pick(sitting.terminal, "Give which item?", entries):
        sitting.do(items.give_item, item=item, pokemon_id=pokemon.pk)


def _rename(sitting: Sitting, pokemon: Pokemon) -> None:
    nickname = sitting.terminal.ask("Its new nickname, or Enter for none")
    sitting.do(box.rename, pokemon_id=pokemon.pk, nickname=nickname)


def _withdraw(sitting: Sitting, pokemon: Pokemon) -> None:
    leaving = None
    if not deck.has_room(sitting.trainer):
        members = deck.deck_of(sitting.trainer)
        entries = [Entry(each.name, each.pk, [f"Lv {each.level}"]) for each in members]
        if (leaving := menus.pick(sitting.terminal, "In place of whom?", entries)) is None:
            return
    sitting.do(box.withdraw, pokemon_id=pokemon.pk, instead_of=leaving)
    answer_questions(sitting)


def _release(sitting: Sitting, pokemon: Pokemon) -> None:
    if menus.confirm(sitting.terminal, f"Release {pokemon.name} for good?"):
        sitting.do(box.release, pokemon_id=pokemon.pk)
