"""A tournament among the people at the terminal and computer players."""

from functools import partial

from rich.text import Text

from battles.console.battle.fighting import fight
from battles.console.battle.results import show_result
from battles.console.session import ConsoleSession
from battles.console.ui import menus, prompts
from battles.console.ui.drawing import Cells, card, dotted, grid, note
from battles.console.ui.menus import Action, Entry
from battles.models import Battle
from battles.tournaments.kinds import KINDS
from battles.tournaments.models import Match, Player, Tournament
from battles.tournaments.selectors.board import Board, Round, Side
from battles.tournaments.services import desk, entering, games, hosting, matches, rounds
from trainers.models import Trainer


def tournaments(session: ConsoleSession) -> None:
    """One that was left unfinished can be taken up again."""
    unfinished = Tournament.objects.filter(
        host=session.trainer,
        venue=Tournament.Venue.CONSOLE,
        state__in=[Tournament.State.OPEN, Tournament.State.RUNNING],
    )
    entries: list[Entry[Action]] = [
        Entry(each.name, _Event(session, each).run, [note(_progress(each))])
        for each in unfinished.order_by("created")
    ]
    session.terminal.heading("Tournaments")
    if entries:
        entries.append(Entry("New", partial(_create, session)))
        menus.offer(session.terminal, "Which event?", entries)
    else:
        _create(session)


def resume(session: ConsoleSession, battle: Battle) -> bool:
    """Goes on with a battle and its event, if that event is one at the console."""
    at_console = Tournament.objects.filter(venue=Tournament.Venue.CONSOLE)
    if tournament := at_console.filter(matches__games__battle=battle).first():
        event = _Event(session, tournament)
        event.play(battle)
        event.run()
    return tournament is not None


def _create(session: ConsoleSession) -> None:
    terminal, host = session.terminal, session.trainer
    kinds = [Entry(kind.name, kind.key, [note(kind.summary)]) for kind in KINDS.values()]
    if (kind := menus.pick(terminal, "What kind of event?", kinds)) is None:
        return
    if (played := prompts.pick_format(terminal, host.world)) is None:
        return
    offered = Tournament._meta.get_field("best_of").choices or []
    lengths = [Entry(str(label), int(count)) for count, label in offered]
    best_of = menus.choose(terminal, "How long a match?", lengths, default=lengths[0].label)
    tournament = hosting.create(
        host,
        played,
        name=prompts.ask_field(terminal, "The event’s name", Tournament, "name"),
        kind=kind,
        best_of=best_of,
        venue=Tournament.Venue.CONSOLE,
        seed=session.seed(),
    )
    event = _Event(session, tournament)
    with terminal.refusals():
        event.enter(host)
    event.run()


class _Event:
    def __init__(self, session: ConsoleSession, tournament: Tournament) -> None:
        self._session, self._terminal, self._tournament = session, session.terminal, tournament

    def run(self) -> None:
        terminal, tournament = self._terminal, self._tournament
        told = max(0, tournament.round - 1)
        while True:
            rounds.run_jobs(self._session.runtime, tournament)
            waiting = list(matches.unfinished(tournament))
            ours = [each for each in waiting if not all(one.computer for one in each.opponents)]
            if tournament.under_way and not ours:
                # A server on the same database is playing the computers' tables.
                terminal.idle()
                continue
            for one in Board(tournament).rounds[told:]:
                self._show_round(one)
            told = max(0, tournament.round - 1)
            if tournament.over:
                self._close()
                return
            if tournament.state == Tournament.State.OPEN:
                question, entries = "Who else plays?", self._entry_desk()
            else:
                question, entries = "Which table plays now?", self._tables(ours)
            if not menus.offer(terminal, question, [*entries, Entry("Cancel event", self._cancel)]):
                terminal.say(f"{tournament.name} will wait for you under Tournament.")
                return

    def enter(self, trainer: Trainer) -> None:
        rules = self._tournament.rules
        team = prompts.choose_team(self._terminal, rules, trainer, secret_of=trainer.name)
        entering.join(self._tournament, trainer, team=team)

    def play(self, battle: Battle) -> None:
        people = [seat.side for seat in battle.seats if not seat.computer]
        try:
            ended = fight(self._session, battle, people)
            show_result(self._session, ended, None)
            self._terminal.pause()
        finally:
            if self._tournament.players.filter(computer="").count() > 1:
                # The same team meets the others in the room later.
                self._terminal.wipe()

    def _entry_desk(self) -> list[Entry[Action]]:
        tournament = self._tournament
        names = ", ".join(map(str, tournament.players.all())) or "Nobody has entered."
        terms = dotted(tournament.system.name, tournament.rules.name)
        self._terminal.show("", card(tournament.name, names, footer=terms))
        return [
            Entry("Start", partial(hosting.start, tournament)),
            Entry("Computers", self._add_computers),
            Entry("Guest", self._add_guest),
            Entry("Trainer", self._add_trainer),
            Entry("Drop", self._drop),
        ]

    def _tables(self, waiting: list[Match]) -> list[Entry[Action]]:
        return [
            *(Entry(str(each), partial(self._sit_down, each), [note("Play")]) for each in waiting),
            Entry("Standings", self._show_standings),
            Entry("Drop", self._drop),
        ]

    def _add_computers(self) -> None:
        if (level := prompts.pick_level(self._terminal)) and (
            count := menus.ask_number(self._terminal, "How many?", default=1)
        ):
            entering.add_computers(self._tournament, level=level, count=count)

    def _add_guest(self) -> None:
        name = prompts.ask_field(self._terminal, "The guest’s name", Player, "name")
        team = prompts.choose_team(self._terminal, self._tournament.rules, None, secret_of=name)
        entering.add_guest(self._tournament, name, team=team)

    def _add_trainer(self) -> None:
        entered = self._tournament.players.exclude(trainer=None).values("trainer")
        others = Trainer.objects.filter(world=self._tournament.world).exclude(pk__in=entered)
        if trainer := prompts.pick_trainer(self._terminal, "Which trainer?", others):
            self.enter(trainer)

    def _drop(self) -> None:
        still_in = [Entry(str(one), one) for one in self._tournament.players.filter(dropped=False)]
        player = menus.pick(self._terminal, "Drop whom?", still_in)
        if player and menus.confirm(self._terminal, f"Take {player} out of the event?"):
            entering.drop(player, by=self._session.trainer.name)

    def _cancel(self) -> None:
        if menus.confirm(self._terminal, f"Cancel {self._tournament.name} for good?"):
            desk.cancel(self._tournament, by=self._session.trainer.name)

    def _sit_down(self, match: Match) -> None:
        people = [player for player in match.opponents if not player.computer]
        if battle := [games.ready(player, match_id=match.pk) for player in people][-1]:
            self.play(battle)
        else:
            self._terminal.say("That game can’t start yet.")

    def _show_round(self, one: Round) -> None:
        rows = [
            [*map(_side_text, table.sides), note("Under way" if table.live else table.note)]
            for table in one.tables
        ]
        self._terminal.show(card(dotted(self._tournament.name, one.name), grid(rows)))

    def _show_standings(self) -> None:
        kind, board = self._tournament.system, Board(self._tournament)
        rows: list[Cells] = [
            [
                str(row.place),
                Text(dotted(str(row.player), row.mark), "title" if row.place == 1 else ""),
                row.score,
                "–".join(map(str, row.record)),
                *([str(row.byes)] if board.has_byes else []),
                *(total for total, _ in row.tie_breaks),
            ]
            for row in board.standings
        ]
        headers = ["", "Player", "Points", "W–D–L", *(["Byes"] if board.has_byes else [])]
        headers += (each.name for each in kind.tie_breaks)
        self._terminal.show(card("Standings", grid(rows, headers)))
        self._terminal.pause()

    def _close(self) -> None:
        tournament, board = self._tournament, Board(self._tournament)
        if podium := board.podium:
            self._terminal.narrate(f"★ {podium[0].player} wins {tournament.name}! ★", "title")
            self._show_standings()
        elif board.why_no_champion:
            self._terminal.say(board.why_no_champion)
            self._show_standings()
        else:
            self._terminal.say(f"{tournament.name} is cancelled.")


def _progress(tournament: Tournament) -> str:
    stage = tournament.round_name() if tournament.round else "Taking entries"
    return dotted(tournament.system.name, stage)


def _side_text(side: Side) -> Text:
    if side.player is None:
        return note("—")
    style = "good" if side.won else "note" if side.lost else ""
    return Text(f"{'✓' if side.won else ' '} {side.player} {side.score}", style)
