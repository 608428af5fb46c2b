"""Real threads, commits and servers: each thing happens once."""

import pytest

from battles.models import Battle
from battles.runtime import jobs
from battles.session import play
from battles.tournaments.models import Tournament
from battles.tournaments.services import entering, games, hosting, rounds
from common.errors import RefusedError
from tests.support.players import at_once, latest
from tests.support.runtime import RUNTIME, choose, run_due
from tests.support.servers import Server, environment, wait_until
from tests.support.tournaments import (
    fresh,
    open_event,
    points,
    running_event,
    sit_down,
    tables,
    win_game,
)

pytestmark = pytest.mark.usefixtures("committed")


def forfeit(battle, side=1):
    choose(battle.pk, side=side, decision=0, choice=play.FORFEIT)


@pytest.mark.parametrize("kind", ["knockout", "swiss"])
def test_the_last_two_tables_ending_together_start_one_next_round(kind):
    event = running_event(kind)

    def end_and_advance(battle):
        return lambda: forfeit(battle) or rounds.advance(RUNTIME, event.pk)

    at_once(*(end_and_advance(sit_down(match)) for match in tables(event)), run_due)
    at_once(*[lambda: rounds.advance(RUNTIME, event.pk)] * 3)
    event.refresh_from_db()
    assert (event.round, event.matches.count()) == (2, 3 if kind == "knockout" else 4)


def test_two_readies_at_once_start_one_battle():
    (match,) = tables(event := running_event(people=2))
    presses = [lambda player=player: games.ready(player) for player in match.opponents * 2]
    at_once(*presses, lambda: rounds.advance(RUNTIME, event.pk))
    assert (Battle.objects.count(), fresh(match).state) == (1, "playing")


def test_two_starts_at_once_pair_one_round():
    event = open_event()
    outcomes = at_once(*[lambda: hosting.start(Tournament.objects.get(pk=event.pk))] * 2)
    assert sum(isinstance(outcome, RefusedError) for outcome in outcomes) == 1
    assert event.matches.count() == 2


def test_a_disqualification_as_the_battle_ends_gives_one_result():
    event = running_event("swiss", people=8)
    for match in tables(event):
        battle = sit_down(match)
        at_once(lambda b=battle: forfeit(b), lambda m=match: entering.drop(m.first, by="Oak"))
        assert latest(battle).finished
        assert sum(points(event)[player] for player in match.players) == 1


@pytest.mark.slow
def test_a_restart_in_mid_round_loses_nothing_and_the_event_goes_on(tmp_path):
    event = open_event(people=4)
    hosting.start(event)
    fighting, waiting = tables(event)
    server = Server(tmp_path / "log", environment()).start()
    try:
        battle = sit_down(fighting)
        games.ready(waiting.first)
        server.kill()
        assert (latest(battle).finished, fresh(waiting).ready) == (None, [True, False])
        # The round ends while no server runs, and one of them died holding the event's job.
        forfeit(battle)
        win_game(waiting, 0)
        assert jobs.claim_due(1, subjects=[event.pk])
        server.start()
        wait_until(lambda: event.matches.count() == 3)
        win_game(tables(event)[0], 0)
        wait_until(lambda: Tournament.objects.get(pk=event.pk).over)
    finally:
        server.kill()
    assert sorted(points(event).values()) == [0, 0, 1, 2]
    assert "Traceback" not in server.output
