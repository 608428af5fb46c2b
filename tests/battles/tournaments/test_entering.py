"""Creating an event, joining it and starting it."""

import pytest

from battles.lobby.models import Format, Rating
from battles.lobby.teams.picks import picks_for
from battles.models import Battle
from battles.tournaments.models import Tournament
from battles.tournaments.services import entering, hosting
from common.errors import RefusedError
from pokedex.models import Species
from tests.support.players import make_trainer, play_out
from tests.support.runtime import run_event_jobs
from tests.support.tournaments import (
    open_event,
    play_round,
    points,
    running_event,
    sit_down,
    tables,
)
from trainers.models import HouseRules, Pokemon

pytestmark = pytest.mark.usefixtures("db")


def create(host, **settings):
    settings = {"name": "Cup", "kind": "knockout", **settings}
    return hosting.create(host, Format.objects.get(slug="raised"), **settings)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"name": " "}, "Name"),
        ({"name": "Cup\x1b[2J"}, "control"),
        ({"kind": "ladder"}, "Kind"),
        ({"best_of": 2}, "Best of"),
        ({"rounds": 3}, "how many rounds"),
        ({"kind": "swiss", "rounds": 0}, "Rounds"),
        ({"ready_minutes": 0}, "Ready minutes"),
    ],
)
def test_bad_settings_are_refused_by_name(settings, cause):
    with pytest.raises(RefusedError, match=cause):
        create(make_trainer(), **settings)
    assert not Tournament.objects.exists()


def test_the_admin_can_keep_hosting_to_staff():
    host = make_trainer()
    HouseRules.objects.create(players_host_events=False)
    with pytest.raises(RefusedError, match="only staff"):
        create(host)
    host.account.is_staff = True
    host.account.save()
    assert create(host).host == host


def test_a_player_hosts_only_a_few_events_at_once():
    host = make_trainer()
    for _ in range(hosting.MOST_AT_ONCE):
        create(host)
    with pytest.raises(RefusedError, match="at once"):
        create(host)


def test_an_event_needs_two_players_and_starts_once():
    event = open_event(people=1)
    with pytest.raises(RefusedError, match="at least two"):
        hosting.start(event)
    entering.add_computers(event, level="random")
    hosting.start(event)
    with pytest.raises(RefusedError, match="already started"):
        hosting.start(event)
    with pytest.raises(RefusedError, match="closed"):
        entering.join(event, make_trainer("Late"))


def test_a_championship_has_room_for_32():
    event = open_event("championship", people=0, computers=32)
    assert len({player.name for player in event.players.all()}) == 32
    with pytest.raises(RefusedError, match="room for 32"):
        entering.join(event, make_trainer())


def test_the_best_rated_get_the_byes():
    event = open_event(people=6)
    for name, elo in (("Erika", 1300), ("Brock", 1200), ("Ash", 700)):
        trainer = event.players.get(name=name).trainer
        Rating.objects.create(trainer=trainer, format=Format.objects.get(slug="raised"), elo=elo)
    hosting.start(event)
    assert [m.winner.name for m in tables(event) if m.ending == "bye"] == ["Erika", "Brock"]
    assert event.players.last().name == "Ash"


def test_teams_and_rules_are_frozen_at_the_start():
    event = open_event(people=2)
    ash = event.players.get(name="Ash")
    Pokemon.objects.filter(trainer=ash.trainer).update(nickname="Before")
    hosting.start(event)
    Pokemon.objects.filter(trainer=ash.trainer).update(nickname="After")
    Format.objects.update(level=5, bank_seconds=9)
    battle = sit_down(tables(event)[0])
    (fighter,) = battle.seat_set.get(name="Ash").entrant.team
    assert (fighter["nickname"], fighter["level"]) == ("Before", 50)
    assert (battle.clock.banks, battle.snapshot_id) == ((150, 150), event.snapshot_id)


def test_a_team_that_has_gone_by_the_start_is_named_and_nothing_starts():
    event = open_event(people=3, format="standard")
    event.players.filter(name="Brock").update(pick="team:999")
    with pytest.raises(RefusedError, match="Brock: That team no longer exists"):
        hosting.start(event)
    assert (event.state, event.matches.count()) == ("open", 0)


def test_a_newcomer_picks_a_rental_and_may_change_it_until_the_start():
    event, newcomer = open_event(people=1, format="standard"), make_trainer()
    first, second = picks_for(event.rules, newcomer)[:2]
    with pytest.raises(RefusedError, match="no longer exists"):
        entering.join(event, newcomer, team="rental:nonsense")
    entering.join(event, newcomer, team=first.key)
    entering.join(event, newcomer, team=second.key)
    hosting.start(event)
    player = event.players.get(trainer=newcomer)
    assert (player.pick, len(player.team)) == (second.key, 6)
    with pytest.raises(RefusedError, match="team is fixed"):
        entering.join(event, newcomer, team=first.key)


def test_swiss_takes_late_entries_until_halfway():
    event = running_event("swiss", people=6, rounds=4)
    play_round(event)
    late = entering.join(event, make_trainer("Late"))
    assert (points(event)[late], len(late.team)) == (0, 1)
    play_round(event)
    assert any(late in match.players for match in tables(event))
    with pytest.raises(RefusedError, match="closed"):
        entering.join(event, make_trainer("Later"))


def test_a_late_deck_with_something_newer_than_the_event_is_refused():
    event, late = running_event("swiss", people=4), make_trainer("Late", "mudkip")
    Species.objects.filter(slug="mudkip").update(slug="newcomer")
    with pytest.raises(RefusedError, match="newcomer"):
        entering.join(event, late)


def test_guests_play_only_at_the_console_and_under_names_of_their_own():
    with pytest.raises(RefusedError, match="only in an event at the console"):
        entering.add_guest(open_event(people=0), "Mum")
    event = create(None, venue="console")
    entering.add_guest(event, "Mum")
    for name, cause in ((" MUM ", "already entered"), ("\x07", "control"), ("x" * 21, "at most")):
        with pytest.raises(RefusedError, match=cause):
            entering.add_guest(event, name)


def test_every_format_runs_at_the_console_with_no_clock_or_deadline():
    for played in Format.objects.all():
        event = hosting.create(None, played, name="Cup", kind="knockout", venue="console", seed="1")
        entering.add_guest(event, "Mum")
        entering.add_computers(event, level="easy")
        hosting.start(event)
        run_event_jobs(event)
        (match,) = tables(event)
        assert match.deadline is None
        while not event.over:
            play_out(sit_down(match))
            run_event_jobs(event)
        assert sorted(points(event).values()) == [0, 1]
    assert not Battle.objects.exclude(clock=None).exists()


def test_no_two_players_share_a_mascot():
    event = open_event(people=0)
    entering.add_computers(event, count=100, level="easy")
    assert len(set(event.players.values_list("mascot", flat=True))) == 100


def test_computer_players_take_their_levels_name_and_face():
    players = entering.add_computers(open_event(people=0), level="hard", count=2)
    assert [str(each) for each in players] == ["Nemesis (computer)", "Amber Nemesis (computer)"]
    assert {each.computer_face for each in players} == {"visor"}
