import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import get_resolver

from battles import play
from battles.live import presence
from battles.lobby import challenges
from battles.lobby.matches import start_match
from battles.lobby.models import Format
from battles.tournaments import entering, hosting
from pokedex.snapshots import current_dex
from tests.pokebattle.stage import Stage, routes
from tests.support.players import answer, client_of, duel, make_trainer
from tests.support.teams import build_team
from trainers import bag, deck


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
def test_no_page_makes_more_queries_as_the_server_fills(db):
    stage = Stage(fighting=False)
    client = client_of(stage.owner)
    every = [one for one in routes(get_resolver().url_patterns) if not one.startswith("admin/")]

    def queries(url):
        client.get(url)
        with CaptureQueriesContext(connection) as made:
            client.get(url)
        return len(made)

    add_one_of_everything(stage, "Ace", "antidote")
    few = {url: queries(url) for url in map(stage.address, every)}
    for name, item in (("Bug", "revive"), ("Camper", "ether"), ("Diver", "tm01")):
        add_one_of_everything(stage, name, item)
    assert {
        url: (count, more) for url, count in few.items() if (more := queries(url)) > count
    } == {}
    assert few["/deck/box/"] > 0
