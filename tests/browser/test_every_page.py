"""Every page in Chromium, in light and dark: `make test-pages`.

With SCREENSHOTS set to a folder, it also saves each page at both sizes, to be looked at.
"""

import os
import re
from pathlib import Path

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from django.urls import get_resolver

from battles.adventure import fights
from battles.lobby import challenges, queue
from battles.lobby.matches import start_match
from battles.lobby.models import Format
from battles.lobby.practice import start_practice
from battles.tournaments import hosting
from tests.pokebattle.stage import Stage, routes
from tests.support.browsers import PHONE
from tests.support.players import make_trainer, play_out
from tests.support.tournaments import open_event, play_round
from trainers.models import Account

pytestmark = pytest.mark.pages

DESKTOP = {"width": 1280, "height": 800}
GRAVE_FINDINGS = """async (options) => (await axe.run(options)).violations
    .filter(({impact}) => ["serious", "critical"].includes(impact))
    .map(({id, nodes}) => `${id}: ${nodes.slice(0, 3).map(({html}) => html.slice(0, 140))}`)"""


@pytest.fixture
def inspect(server, visit):
    """Opens pages as a trainer, and fails at the end with everything that was wrong on them."""
    faults = []

    def inspect_pages(trainer, *paths, opening=None):
        page = visit(server, "/healthz", trainer=trainer)
        page.on("console", lambda line: line.type == "error" and note(line.text))
        page.on("request", lambda sent: sent.url.startswith(server.url) or note(sent.url))

        def note(fault):
            faults.append(f"{page.url.removeprefix(server.url)}: {fault}")

        for path in paths:
            page.emulate_media(color_scheme="light")
            page.set_viewport_size(PHONE)
            page.goto(path)
            if opening:
                page.wait_for_selector("#connection.good")
                page.keyboard.press(opening)
                page.wait_for_load_state("networkidle")
            page.evaluate(AXE_SCRIPT)
            if page.evaluate("document.documentElement.scrollWidth") > PHONE["width"]:
                note("scrolls sideways on a phone")
            for scheme, size in (("light", PHONE), ("dark", DESKTOP)):
                page.emulate_media(color_scheme=scheme)
                page.set_viewport_size(size)
                for finding in page.evaluate(GRAVE_FINDINGS, {"resultTypes": ["violations"]}):
                    note(f"{scheme} {finding}")
                if folder := os.environ.get("SCREENSHOTS"):
                    name = re.sub(r"\W+", "-", f"{scheme} {trainer} {path} {opening or ''}")
                    page.screenshot(path=Path(folder, f"{name}.png"), full_page=True)
        page.close()

    yield inspect_pages
    assert not faults, "\n".join(faults)


def test_every_route_that_answers_with_a_page(inspect, server, visit):
    stage = Stage(fighting=False)
    browser = visit(server, trainer=stage.owner).request

    def is_page(path):
        response = browser.get(path, max_redirects=0)
        return response.status == 200 and "text/html" in response.headers["content-type"]

    every = [one for one in routes(get_resolver().url_patterns) if not one.startswith("admin/")]
    pages = list(filter(is_page, dict.fromkeys(map(stage.address, every))))
    assert len(pages) > 35
    inspect(stage.owner, *pages)
    inspect(None, "/", "/login/", "/signup/", f"/join/{stage.event.pk}/")


def test_a_newcomers_pages(inspect):
    red = make_trainer("Red")
    inspect(None, challenges.send(red, Format.objects.get(slug="standard")).get_absolute_url())
    queue.join(red, Format.objects.get(slug="random"))
    inspect(red, "/lobby/")
    red.pokemon.all().delete()
    Account.objects.update(world="elemental")
    inspect(red, "/starter/")


def test_a_battle_and_its_sheets(inspect):
    red, blue = make_trainer("Red"), make_trainer("Blue")
    battle = start_match(Format.objects.get(slug="random"), [(red, ""), (blue, "")], rated=True)
    for sheet in (None, "s", "h", "t"):
        inspect(red, battle.get_absolute_url(), opening=sheet)
    inspect(None, battle.get_absolute_url())
    play_out(battle)
    inspect(red, battle.get_absolute_url(), f"/trainer/{red.pk}/", "/lobby/ladder/random/")


def test_a_review(inspect, server, visit):
    red = make_trainer("Red")
    battle = play_out(start_practice(red, Format.objects.get(slug="raised"), level="easy"))
    visit(server, f"/battle/{battle.pk}/review/", trainer=red).wait_for_selector(
        "svg.chart", timeout=90_000
    )
    inspect(red, f"/battle/{battle.pk}/review/")


@pytest.mark.parametrize("world", ["gen3", "classic", "elemental", "supemon"])
def test_a_worlds_adventure(inspect, world):
    red = make_trainer(world.title(), world=world)
    pages = ["/", "/adventure/", "/deck/", f"/deck/{red.pokemon.first().pk}/"]
    if world == "classic":
        fights.meet_roamer(red)
        inspect(red, *pages, "/adventure/trainer/")
        battle = fights.fight_roamer(red)
    else:
        inspect(red, *pages)
        battle = fights.fight_wild(red)
    inspect(red, battle.get_absolute_url())
    inspect(red, play_out(battle).get_absolute_url())


@pytest.mark.parametrize("kind", ["knockout", "championship", "swiss"])
def test_a_tournament_under_way(inspect, kind):
    event = open_event(kind, people=7)
    hosting.start(event)
    play_round(event)
    url = event.get_absolute_url()
    inspect(event.host, f"{url}desk/", f"{url}projector/")
    inspect(event.players.filter(seed=1).get().trainer, url)
