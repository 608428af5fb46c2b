"""A limit that counts and then adds holds when many ask at once, which only PostgreSQL allows."""

from contextlib import suppress
from functools import partial
from threading import Barrier, BrokenBarrierError

import pytest
from django.db import connection

from battles.lobby.matchmaking import challenges
from battles.lobby.models import Challenge, Format
from battles.tournaments.models import Tournament
from battles.tournaments.services import entering, hosting
from pokedex.worlds.gen3.teams.drafts import NamedTeam
from pokedex.worlds.gen3.teams.paste import MAX_TEAMS
from tests.support.adventures import give
from tests.support.players import at_once, client_of, make_trainer
from tests.support.tournaments import open_event
from trainers.collection import box, deck
from trainers.models import BuiltTeam, Trainer
from trainers.teams.services import add_teams

pytestmark = pytest.mark.usefixtures("committed")


def race(*actions):
    """The worst timing: each waits, once it has counted, for the rest to count too if they can."""
    counted = Barrier(len(actions), timeout=0.5 if connection.vendor == "postgresql" else 0)

    def linger(execute, sql, *rest):
        result = execute(sql, *rest)
        if sql.startswith("SELECT COUNT"):
            with suppress(BrokenBarrierError):
                counted.wait()
        return result

    def run(action):
        with connection.execute_wrapper(linger):
            action()

    at_once(*(partial(run, action) for action in actions))


def post_at_once(trainer, path, forms):
    race(*(partial(client_of(trainer).post, path, form) for form in forms))


def test_events_hosted():
    form = {"format": "raised", "kind": "swiss", "best_of": 1, "seeding": "rating"}
    forms = [{**form, "name": f"Cup {number}", "ready_minutes": 3} for number in range(8)]
    post_at_once(make_trainer(), "/tournaments/new/", forms)
    assert Tournament.objects.count() == hosting.MOST_AT_ONCE


def test_places_in_an_event():
    event = open_event("championship", people=0)
    most = event.system.most_players
    race(*[partial(entering.add_computers, event, level="easy", count=most // 2)] * 4)
    assert event.players.count() == most // 2 * 2


def test_teams_kept():
    red = make_trainer()
    add_teams(red.account, [NamedTeam("", [])] * (MAX_TEAMS - 2))
    post_at_once(red, "/teams/new/", [{}] * 8)
    assert BuiltTeam.objects.count() == MAX_TEAMS


def test_open_challenges():
    red, raised = make_trainer(), Format.objects.get(slug="raised")
    foes = [make_trainer(f"Foe {number}") for number in range(challenges.MOST_OPEN + 3)]
    race(
        *(
            partial(challenges.send, Trainer.objects.get(pk=red.pk), raised, target=foe)
            for foe in foes
        )
    )
    assert Challenge.objects.filter(state="open").count() == challenges.MOST_OPEN


def test_places_in_the_deck():
    red = make_trainer()
    others = [give(red, "abra", 5) for _ in range(9)]
    box.deposit(red, pokemon_id=others[0].pk)
    client_posts = (
        partial(client_of(red).post, f"/deck/{each.pk}/withdraw/") for each in others[5:]
    )
    race(*client_posts)
    assert len(deck.deck_of(red)) == 6
