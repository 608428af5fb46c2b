"""Runs: today's, a free one, and the board."""

from functools import partial

from django.utils import timezone
from rich.console import RenderableType
from rich.text import Text

from battles.console.battle.fighting import fight
from battles.console.session import ConsoleSession
from battles.console.ui import menus
from battles.console.ui.drawing import Cells, bar, card, dotted, grid, note, type_tags
from battles.console.ui.menus import Action, Entry
from battles.models import Battle
from battles.runs import records, services
from battles.runs.mode import RunMode
from battles.runs.models import Run
from battles.runs.rules import party, prompts, wording
from battles.runs.rules.options import Option
from battles.runs.rules.state import FLOORS, LEVELS, RANKS
from battles.session.viewer_state import ViewerState
from common.errors import RefusedError
from pokedex.worlds.gen3.vocabulary import STATUS_WORDS

BOARD_SHOWN = 20


def runs(session: ConsoleSession) -> None:
    trainer, today = session.trainer, timezone.localdate()
    record, begun = records.record_of(trainer), trainer.runs.filter(day=today).first()
    about = wording.progress_of(begun.state) if begun else "One attempt, on everyone’s map"
    entries: list[Entry[Action]] = [Entry("Today’s run", partial(_daily, session), [note(about)])]
    for run in trainer.runs.filter(finished=None).exclude(day=today).order_by("started"):
        about = wording.progress_of(run.state)
        entries.append(Entry(str(run), partial(play_on, session, run), [note(about)]))
    entries.append(Entry("New free run", partial(_free, session), [note("Any seed, unscored")]))
    entries.append(Entry("Board", partial(_show_board, session), [note("Today’s scores")]))
    session.terminal.heading(dotted("Runs", f"{record.streak}-day streak" * bool(record.streak)))
    menus.offer(session.terminal, "Which?", entries)


def resume(session: ConsoleSession, battle: Battle) -> None:
    _fight(session, battle)
    if run := session.trainer.runs.filter(pk=battle.origin["run"]).first():
        play_on(session, run)


def play_on(session: ConsoleSession, run: Run) -> None:
    terminal = session.terminal
    while not run.finished:
        if (choice := _ask(session, run)) is None:
            terminal.say("The run is kept as it stands.", "note")
            return
        with terminal.refusals():
            after = services.take_step(session.trainer, run.pk, step=run.step, choice=choice)
            if isinstance(after, Battle):
                _fight(session, after)
        run.refresh_from_db()
    prompt = prompts.prompt_of(run.dex, run.state)
    share = Text(records.text_to_share(run))
    terminal.show("", card(prompt.title, prompt.text, _party(run), "", share))
    terminal.pause()


def _daily(session: ConsoleSession) -> None:
    play_on(session, services.start_daily(session.trainer))


def _free(session: ConsoleSession) -> None:
    terminal, ranks = session.terminal, records.record_of(session.trainer).open_ranks
    seed = terminal.ask("Seed (or nothing, for a surprise)") or (session.seed() or "")[:8]
    entries = [Entry(f"Rank {rank}", rank, [note(RANKS[rank - 1])]) for rank in ranks]
    if rank := menus.pick(terminal, "Which rank?", entries) if entries[1:] else 1:
        play_on(session, services.start_free(session.trainer, seed=seed, rank=rank))


def _fight(session: ConsoleSession, battle: Battle) -> None:
    battle = fight(session, battle, [0])
    result = RunMode().result_context(battle, battle.seats[0])
    session.terminal.say(ViewerState.of(battle, 0).headline, "title")
    if words := result.get("parting_words"):
        session.terminal.say(f"{battle.seats[1].name}: “{words}”", "italic")


def _ask(session: ConsoleSession, run: Run) -> str | None:
    terminal, dex, state = session.terminal, run.dex, run.state
    prompt = prompts.prompt_of(dex, state)
    for line in wording.news_of(dex, state):
        terminal.narrate(line, "good")
    if state.party:
        title = dotted(str(run), wording.progress_of(state))
        footer = dotted(f"{state.coins} coins", f"{state.score:,} points")
        terminal.show("", card(title, _party(run), footer=footer))
    entries = [_entry(run, option) for option in prompt.options if not _arranges(option)]
    arrangements = [_entry(run, option) for option in prompt.options if _arranges(option)]
    extras = {"Map": "map", "Party": "party", "Perks": "perks", "Give up": prompts.GIVE_UP}
    entries += [Entry(label, key, numbered=False) for label, key in extras.items()]
    question = prompt.title if state.pending else "Your choice?"
    while True:
        terminal.heading(prompt.title)
        if prompt.text:
            terminal.show(prompt.text)
        if not terminal.is_full_screen:
            terminal.say(f"You can also type: {', '.join(extras)}", "note")
        match choice := menus.pick(terminal, question, entries, back="Leave for now"):
            case "map":
                _show_map(session, run)
            case "perks":
                _show_perks(session, run)
            case "party":
                _show_moves(session, run)
                if arrangements and (choice := menus.pick(terminal, "Change what?", arrangements)):
                    return choice
            case _ if choice != prompts.GIVE_UP or menus.confirm(
                terminal, "End this run for good?"
            ):
                return choice


def _arranges(option: Option) -> bool:
    return option.key.startswith(("lead", "pass"))


def _entry(run: Run, option: Option) -> Entry[str]:
    dex, label, detail, gift = run.dex, option.label, option.detail, option.gift
    if option.slot is not None:
        label = f"{dex.species[run.state.party[option.slot].species].name}: {label}"
    cells: Cells = [""]
    if option.move:
        cells = [type_tags(dex, [dex.moves[option.move].type])]
        detail = wording.figures_of(dex, dex.moves[option.move])
    elif option.lane is not None:
        place = run.state.route[len(run.state.path)][option.lane]
        cells = [type_tags(dex, dex.species[place.subject].types if place.kind == "wild" else ())]
        detail = f"Lane {'ABC'[option.lane]}. {detail}"
    elif gift and gift.pokemon:
        cells = [type_tags(dex, dex.species[gift.slug].types)]
        detail = f"{detail}. {wording.promise_of(dex, run.state, gift.pokemon)}"
    elif gift and gift.kind == "move":
        cells = [type_tags(dex, [dex.moves[gift.slug].type])]
    if gift and gift.price:
        detail = f"{gift.price} coins. {detail}"
    return Entry(label, option.key, [*cells, note(detail)], option.blocked)


def _party(run: Run) -> RenderableType:
    dex, rows = run.dex, list[Cells]()
    for each in run.state.party:
        species, (hp, most) = dex.species[each.species], party.health_of(dex, each)
        status = STATUS_WORDS.get(each.status or "", "")
        held = dex.items[each.item].name if each.item else ""
        health: Cells = [bar(hp, most, width=10), f"{hp}/{most}"]
        tags = type_tags(dex, species.types)
        rows.append([species.name, f"Lv {each.level}", *health, tags, note(dotted(status, held))])
    return grid(rows)


def _show_moves(session: ConsoleSession, run: Run) -> None:
    dex, rows = run.dex, list[Cells]()
    for each in run.state.party:
        moves = (dex.moves[slug] for slug in each.moves)
        known = (f"{move.name} {each.pp.get(move.slug, move.pp)}/{move.pp}" for move in moves)
        rows.append([Text(dex.species[each.species].name, "bold"), ", ".join(known)])
    session.terminal.show(card("Moves and PP", grid(rows)))
    session.terminal.pause()


def _show_perks(session: ConsoleSession, run: Run) -> None:
    dex = run.dex
    perks = (dex.perks[slug] for slug in run.state.perks)
    rows: list[Cells] = [[Text(each.name, "bold"), each.describe(dex.types)] for each in perks]
    balls = dotted(*(f"{dex.items[slug].name} ×{n}" for slug, n in run.state.bag.items()))
    session.terminal.show(card("Perks", grid(rows) if rows else "None yet.", footer=balls))


def _show_map(session: ConsoleSession, run: Run) -> None:
    """What is left of it. Each place names the lanes that it leads to."""
    dex, state = run.dex, run.state
    for act in range(state.act, len(LEVELS)):
        rows: list[Cells] = []
        for floor in range(max(act * FLOORS, len(state.path) - 1), (act + 1) * FLOORS - 1):
            rows.append([note(str(floor % FLOORS + 1))])
            for lane, place in enumerate(state.route[floor]):
                named = dex.species if place.kind == "wild" else dex.types
                subject = named[place.subject].name if place.subject in named else ""
                exits = (
                    "".join("ABC"[each] for each in place.exits)
                    if floor % FLOORS < FLOORS - 2
                    else ""
                )
                name = f"{wording.KINDS[place.kind]} {subject}".strip()
                is_here = state.path[floor:] == [lane]
                rows[-1].append(
                    Text.assemble((name, "title" * is_here), note(exits and f" →{exits}"))
                )
        name, plan = wording.place_in_words(dex, state, (act + 1) * FLOORS - 1, 0)
        boss = Text.assemble((f"{name}: ", "bold"), plan)
        session.terminal.show(card(f"Act {act + 1}", grid(rows, ["", "A", "B", "C"]), boss))
        session.terminal.pause()


def _show_board(session: ConsoleSession) -> None:
    today = timezone.localdate()
    if not records.may_see_day(session.trainer, today):
        raise RefusedError("The board shows once you have finished today’s run.")
    rows: list[Cells] = [
        [
            f"{place}. {run.trainer.name}",
            f"{run.score:,}",
            wording.progress_of(run.state),
            note(", ".join(run.dex.species[each.species].name for each in run.state.party)),
        ]
        for place, run in enumerate(records.board_of(today)[:BOARD_SHOWN], 1)
    ]
    session.terminal.show(card(f"Daily Run {today}", grid(rows)))
    session.terminal.pause()
