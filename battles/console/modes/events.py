"""Playing in a tournament that a server runs."""

from contextlib import suppress
from functools import partial

from battles.console.session import ConsoleSession
from battles.console.ui import menus, prompts
from battles.console.ui.drawing import note
from battles.console.ui.menus import Action, Entry
from battles.console.ui.terminal import StaleScreenError
from battles.tournaments.models import Match, Player, Tournament
from battles.tournaments.selectors.calls import latest_fixture
from battles.tournaments.services import entering, games
from common.errors import RefusedError
from trainers.locking import battle_of


def events(session: ConsoleSession) -> None:
    """It returns when a game begins, which the main menu then opens."""
    online = Tournament.objects.filter(venue=Tournament.Venue.ONLINE)
    entered = Player.objects.filter(trainer=session.trainer, tournament__in=online, dropped=False)
    entries: list[Entry[Action]] = [
        Entry(each.tournament.name, partial(_attend, session, each), [note(each.tournament.pk)])
        for each in entered.exclude(tournament__state=Tournament.State.FINISHED)
    ]
    entries.append(Entry("Join by code", partial(_join, session)))
    menus.offer(session.terminal, "Which event?", entries)


def _join(session: ConsoleSession) -> None:
    terminal, trainer = session.terminal, session.trainer
    if not (code := terminal.ask("Its code or link").rstrip("/").rpartition("/")[2]):
        return
    online = Tournament.objects.filter(venue=Tournament.Venue.ONLINE, world=trainer.world)
    if not (code.isalnum() and (event := online.filter(pk__iexact=code).first())):
        raise RefusedError("No event in this world has that code.")
    team = prompts.choose_team(terminal, event.rules, trainer)
    _attend(session, entering.join(event, trainer, team=team))


def _attend(session: ConsoleSession, player: Player) -> None:
    terminal = session.terminal
    terminal.heading(player.tournament.name)
    while not battle_of(session.trainer):
        standing = words, match_id = _standing_of(player)

        def check(shown: tuple[str, int | None] = standing) -> None:
            if battle_of(session.trainer) or _standing_of(player) != shown:
                raise StaleScreenError

        with suppress(StaleScreenError), terminal.watching(check):
            if not menus.pick(terminal, words, [Entry("Ready", True)] if match_id else []):
                return
            games.ready(player, match_id=match_id)


def _standing_of(player: Player) -> tuple[str, int | None]:
    """In words, and the match that waits for the player, if one does."""
    event = Tournament.objects.filter(pk=player.tournament_id).first()
    if event is None:
        raise RefusedError("That event has been deleted.")
    if (fixture := latest_fixture(event, player)) is None:
        return "Waiting for the first round…", None
    if fixture.match.done:
        is_over = event.state == Tournament.State.FINISHED or fixture.knocked_out
        return f"{fixture.verdict} {'That was your last match.' if is_over else 'Waiting…'}", None
    if fixture.match.state == Match.State.WAITING and not fixture.ready:
        return f"Round {event.round}: you play {fixture.opponent}.", fixture.match.pk
    return f"Waiting for {fixture.opponent}…", None
