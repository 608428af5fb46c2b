import re
from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import get_resolver

from battles.lobby.matchmaking import challenges
from battles.lobby.matchmaking.matches import start_match
from battles.lobby.models import Format
from battles.runtime import presence
from battles.session import play
from battles.tournaments.services import entering, hosting
from pokedex.snapshots import current_dex
from tests.pokebattle.stage import Stage, routes
from tests.support.databases import read_only
from tests.support.players import answer, client_of, duel, make_trainer
from tests.support.teams import build_team
from trainers.collection import deck
from trainers.inventory import bag

NOTHING_STAGED = re.compile("/favicon|/setup/|/hints/|/desk/correct/")


def add_one_of_everything(stage, name, item):
    raised, dex, owner = Format.objects.get(slug="raised"), current_dex("gen3"), stage.owner
    rival, *others = (make_trainer(f"{name} {number}") for number in range(3))
    answer(start_match(raised, [(owner, ""), (rival, "")], rated=True), 1, play.FORFEIT)
    duel(*others)
    for trainer in (rival, *others):
        presence.arrive(trainer.name, trainer)
    challenges.send(rival, raised, listed=True)
    entering.join(stage.event, rival)
    hosting.create(rival, raised, name=name, kind="swiss")
    build_team(owner.account)
    bag.add(owner, item)
    for _ in range(5):
        deck.welcome(dex, owner, deck.battle_team(dex, owner, healed=True)[0])


@pytest.mark.slow
def test_no_page_makes_more_queries_as_the_server_fills(db, monkeypatch):
    # Every few seconds a page would also renew its reader's presence.
    monkeypatch.setattr(presence, "FRESH", timedelta(days=1))
    stage = Stage(fighting=False)
    client = client_of(stage.owner)
    every = [one for one in routes(get_resolver().url_patterns) if not one.startswith("admin/")]

    statuses = {}

    def queries(url):
        client.get(url, follow=True)
        with CaptureQueriesContext(connection) as made:
            statuses[url] = client.get(url, follow=True).status_code
        return len(made)

    add_one_of_everything(stage, "Ace", "antidote")
    few = {url: queries(url) for url in map(stage.address, every)}
    for name, item in (("Bug", "revive"), ("Camper", "ether"), ("Diver", "tm01")):
        add_one_of_everything(stage, name, item)
    assert {
        url: (count, more) for url, count in few.items() if (more := queries(url)) > count
    } == {}
    # A page that is not there makes few queries. One that only takes a POST has nothing to show.
    missing = [url for url, status in statuses.items() if status not in (200, 405)]
    assert [url for url in missing if not NOTHING_STAGED.search(url)] == []


@pytest.mark.sqlite
def test_every_page_can_be_read_while_nothing_can_be_written(db):
    stage = Stage(fighting=False)
    client = client_of(stage.owner)
    every = [one for one in routes(get_resolver().url_patterns) if not one.startswith("admin/")]
    client.raise_request_exception = False
    with read_only():
        statuses = {url: client.get(url).status_code for url in map(stage.address, every)}
    # The first visit to a review orders it.
    refused = {url: status for url, status in statuses.items() if status >= 500}
    assert refused == {f"/battle/{stage.battle.pk}/{page}/": 503 for page in ("review", "retry/0")}
