"""The backup of every release restores today, and its games go on through the public routes."""

import csv
import io
import json
import re
from functools import cache, partial

import pytest
from django.test.client import BOUNDARY, encode_multipart
from PIL import Image

from tests.compatibility.releases import every_release, lost, read, undated
from tests.compatibility.visitor import Visitor, decision_on
from tests.support.commands import on_a_new_database, succeeds
from tests.support.schema import in_the_database_of, schema
from tests.support.servers import Server, wait_until
from tests.support.sockets import Watcher

pytestmark = [every_release, pytest.mark.slow]


@pytest.fixture(scope="module")
def guide(release):
    return read(release / "guide.json")


@pytest.fixture(scope="module")
def restored(release, tmp_path_factory):
    folder = tmp_path_factory.mktemp("restored")
    with on_a_new_database(folder / "data") as env:
        succeeds(env, "restore", release / "backup.zip")
        server = Server(folder / "log", env).start()
        yield server
        server.kill()
    assert "Traceback" not in server.output


@pytest.fixture(scope="module")
def visitor(restored):
    """Each logs in once, since the backup's passwords are as slow to check as a host's."""
    return cache(partial(Visitor, restored))


def rows_of(sheet):
    return list(csv.DictReader(io.StringIO(sheet)))


def test_its_tables_are_those_that_the_migrations_make(restored, db):
    assert in_the_database_of(restored.env, schema) == schema()


def test_its_pages_are_there(visitor, guide):
    stranger = visitor()
    assert [path for path, text in guide["pages"].items() if text not in stranger.get(path)] == []
    upload = Image.open(io.BytesIO(stranger.fetch("/pictures/gen3/front/mew")))
    assert upload.getpixel((0, 0)) == (0, 128, 128)
    assert "Turning points" in visitor("Blue").get(f"/battle/{guide['finished']}/review/")
    assert "Accounts" in visitor("Oak").get("/admin/")


def test_it_gains_the_new_data_beside_its_edits(visitor):
    stranger = visitor()
    assert "Uber" in stranger.get("/pokedex/gen3/species/mew/")
    assert "Thump" in stranger.get("/pokedex/gen3/species/mew/")
    assert "OU" in stranger.get("/lobby/ladder/gen3ou/")


def test_its_trainers_are_whole_and_know_their_own_saves(visitor, release, guide):
    for run in guide.get("runs", []):
        runner = visitor(run["player"])
        page = runner.get(run["page"])
        assert run["shows"] in page
        step = re.search(r'name="step" value="(\d+)"', page)[1]
        after = runner.post(f"{run['page']}step/", step=step, choice="leave", world="gen3")
        assert f'name="step" value="{int(step) + 1}"' in after
    for name, token in guide.get("bots", {}).items():
        fields = {"act": "login", "name": name, "pass": token, "challstr": "1|a"}
        answer = visitor().fetch("/action.php", encode_multipart(BOUNDARY, fields))
        assert json.loads(answer[1:])["actionsuccess"]
    red = visitor("Red")
    for path in (release / "saves").iterdir():
        red.post("/world/", world=path.stem)
        assert "Next goal" in red.get("/adventure/")
        assert lost(undated(read(path)), json.loads(red.get("/saves/download/"))) == []
        with path.open("rb") as file:
            red.post("/saves/upload/", save=file)
        assert "is loaded" in red.post(f"{red.landed}load/")
        assert not json.loads(red.get("/saves/download/"))["imported"]


def test_its_battles_play_to_their_end(restored, visitor, guide):
    duel, silver = guide["duel"], visitor("Silver")
    with Watcher(restored, f"/ws/battle/{duel}/", session=silver.session) as socket:
        socket.answer(decision_on(silver.get(f"/battle/{duel}/")), "move needlearm")
        socket.until("used Rock Slide")
    gold = visitor("Gold")
    while any([gold.play(duel), silver.play(duel)]):
        pass
    assert "won the battle" in gold.get(f"/battle/{duel}/log.txt")
    # Its first turns hold the events of that release, and the rest today's.
    wait_until(lambda: "Turning points" in gold.get(f"/battle/{duel}/review/"), 90)

    for world, battle in guide["running"].items():
        leaf = visitor(f"Leaf {world}")
        assert leaf.play(battle)
        while leaf.play(battle):
            pass
    for blow in guide.get("last_blows", []):
        player = visitor(blow["player"])
        decision = decision_on(player.get(f"/battle/{blow['battle']}/"))
        assert "You won" in player.choose(blow["battle"], blow["choice"], decision)


def test_its_teams_and_its_tournament_are_whole_and_the_event_finishes(visitor, guide):
    red, event = visitor("Red"), f"/tournaments/{guide['tournament']}/"
    for path, text in guide["downloads"].items():
        parse = rows_of if path.endswith(".csv") else str.splitlines
        assert lost(parse(text), parse(red.get(path))) == []
    entrants = [visitor(name) for name in guide["entrants"]]

    def points_after_all_have_acted():
        for entrant in entrants:
            entrant.sit_down_and_forfeit(event)
        return sum(float(row["Points"]) for row in rows_of(red.get(f"{event}standings.csv")))

    three_rounds_of_two_matches = 6
    wait_until(lambda: points_after_all_have_acted() == three_rounds_of_two_matches)
