"""Every page in Chromium, in light and dark: `make test-pages`.

With SCREENSHOTS set to a folder, it also saves each page at both sizes, to be looked at.
"""

from functools import partial

import pytest
from django.template.loader import render_to_string
from django.urls import get_resolver

from battles.adventure import fights
from battles.lobby.matchmaking import challenges, queue
from battles.lobby.matchmaking.matches import start_match
from battles.lobby.models import Format
from battles.puzzles.mode import start_puzzle
from battles.puzzles.progress import puzzles
from battles.runs.rules.state import Gift
from battles.runs.services import start_daily, start_free
from battles.session import play
from battles.tournaments.services import hosting
from pokebattle.web import first_admin
from pokedex.snapshots import current_dex
from tests.browser.admin_stage import admin_addresses, admin_models, make_host, stage_for_the_admin
from tests.browser.inspector import Inspector
from tests.pokebattle.stage import Stage, routes
from tests.support.adventures import against, come_upon, finish, form, trainer_with
from tests.support.players import answer, duel, make_trainer, play_out, pokemon
from tests.support.runs import staged, step
from tests.support.tournaments import open_event, play_round
from trainers.models import Account

pytestmark = pytest.mark.pages

A_STRONGER_TACKLE = '[{"name": "tackle", "power": 50, "flavour": "to warn about"}]'
NOT_PAGES_FOR_THE_OWNER = {
    "adventure/found/",
    "adventure/trainer/",
    "battle/<slug:battle_id>/hints/",
    "battle/<slug:battle_id>/retry/<int:number>/",
    "favicon.ico",
    "join/<slug:code>/",
    "puzzles/<slug:puzzle_id>/",
    "setup/<slug:token>/",
    "signup/",
    "starter/",
    "tournaments/<slug:code>/desk/correct/<int:match_id>/",
}
"""Routes that send the stage's owner elsewhere. Each only redirects, or has its own visit below."""


@pytest.fixture(scope="module")
def settled_paints():
    return set()


@pytest.fixture
def inspect(server, visit, settled_paints):
    inspector = Inspector(server, visit, settled_paints)
    yield inspector
    inspector.read_console()
    assert not inspector.faults, "\n".join(inspector.faults)


def is_page(response):
    return response.status == 200 and "text/html" in response.headers["content-type"]


def test_every_route_that_answers_with_a_page(inspect):
    stage = Stage(fighting=False)
    browser = inspect.browser(stage.owner).request
    answers = {
        route: browser.get(stage.address(route), max_redirects=0)
        for route in routes(get_resolver().url_patterns)
        if not route.startswith("admin/")
    }
    unseen = {route for route, answer in answers.items() if answer.status not in (200, 405)}
    assert unseen == NOT_PAGES_FOR_THE_OWNER, "Visit a new route below, then list it."
    pages = (stage.address(route) for route, answer in answers.items() if is_page(answer))
    inspect(stage.owner, *dict.fromkeys(pages))
    inspect(None, "/", "/login/", "/signup/", f"/join/{stage.event.pk}/")


def test_a_runs_scenes(inspect):
    for kind, subject in [("shop", ""), ("event", "thehotspring")]:
        run = staged(start_free(make_trainer(kind)), kind, subject, perks=["hotcoal"], coins=55)
        step(run, "go 0")
        inspect(run.trainer, run.get_absolute_url())
    step(run, "give up")
    run = staged(start_daily(run.trainer), pending=[Gift("move", "surf")])
    inspect(run.trainer, run.get_absolute_url())
    step(run, "give up")
    inspect(run.trainer, run.get_absolute_url(), "/runs/", "/runs/board/")
    inspect(None, "/runs/")


def test_the_first_admins_link_and_the_error_pages(inspect):
    link = first_admin.link()
    inspect(None, link, "/admin/login/")
    host = make_host(make_trainer("Oak"))
    inspect(None, link, "/nowhere/", status=404)
    inspect(host, "/admin/nowhere/", status=404)
    inspect(host, "/admin/battles/battle/add/", status=403)
    page = inspect.browser(None)
    # No address gives these, so the browser is handed them.
    for name in ("400.html", "403_csrf.html", "500.html"):
        page.route(f"**/{name}", partial(serve_template, name))
        page.goto(f"/{name}")
        inspect.look_at(name)


def serve_template(name, route, request):
    route.fulfill(body=render_to_string(name), content_type="text/html; charset=utf-8")


@pytest.mark.parametrize("app", sorted({model._meta.app_label for model in admin_models()}))
def test_an_apps_admin(inspect, app):
    host = stage_for_the_admin()
    browser = inspect.browser(host).request
    # An empty form has the same widgets as a filled one; two are opened in the next test.
    paths = [path for path in admin_addresses(app) if not path.endswith("/add/")]
    paths = [
        path
        for path in paths
        if path.endswith("/change/") or is_page(browser.head(path, max_redirects=0))
    ]
    inspect(host, *paths)


def test_the_admins_own_pages_and_what_its_forms_answer(inspect):
    host = make_host(make_trainer("Oak"))
    inspect(host, "/admin/", "/admin/pokedex/", "/admin/trainers/account/add/")
    page = inspect.browser(host)
    page.goto("/admin/pokedex/opponent/add/")
    page.get_by_text("Add another Team member").click()
    page.get_by_role("button", name="Save", exact=True).last.click()
    page.wait_for_selector(".errornote")
    inspect.look_at("admin refusal")
    for content, shown in (("[", ".errornote"), (A_STRONGER_TACKLE, "[name=plan]")):
        page.goto("/admin/pokedex/species/import/")
        upload = {"name": "moves.json", "mimeType": "application/json", "buffer": content.encode()}
        page.get_by_label("Files").set_input_files(upload)
        page.get_by_role("button", name="Preview", exact=True).click()
        page.wait_for_selector(shown, state="attached")
        inspect.look_at(f"admin import {shown}")
    page.goto("/admin/trainers/account/")
    page.locator("#action-toggle").check()
    page.locator("[name=action]").select_option("issue_reset_links")
    page.get_by_role("button", name="Go").click()
    page.wait_for_selector(".messagelist")
    inspect.look_at("admin message")


def test_a_newcomers_pages(inspect):
    red = make_trainer("Red")
    link = challenges.send(red, Format.objects.get(slug="standard"), team="rental:sandandspikes")
    inspect(None, link.get_absolute_url())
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
    inspect(red, f"{battle.get_absolute_url()}hints/")
    inspect(None, battle.get_absolute_url())
    play_out(battle)
    inspect(red, battle.get_absolute_url(), f"/trainer/{red.pk}/", "/lobby/ladder/random/")


def test_a_discovery_and_the_advice_after_a_loss(inspect):
    red, _ = trainer_with("charmander", 10, "ember")
    come_upon(red, next(iter(current_dex("gen3").discoveries)))
    inspect(red, "/adventure/found/", "/adventure/?leader=brock")
    finish(battle := against(red, form("onix", 14, "rockthrow"), opponent="brock"), "move ember")
    inspect(red, battle.get_absolute_url(), f"/adventure/advice/?after={battle.pk}")


def test_a_review_and_a_mistake_retried(inspect, server, visit):
    red = make_trainer("Red")
    own = [pokemon("starmie", "splash", "surf"), pokemon("raichu", "thunderbolt")]
    url = play_out(duel(red, make_trainer("Blue"), [own, [pokemon("golem", "earthquake")]]))
    url = url.get_absolute_url()
    page = visit(server, f"{url}review/", trainer=red)
    page.get_by_role("link", name="Retry my mistakes").click(timeout=90_000)
    page.wait_for_url("**/retry/1/")
    page.keyboard.press("2")
    page.get_by_role("heading", name="Surf: best!").wait_for()
    inspect(red, f"{url}review/", f"{url}retry/1/", f"{url}retry/1/?answer", f"{url}from/?turn=2")


def test_a_puzzle_and_its_explanation(inspect):
    red, puzzle = make_trainer("Red"), next(iter(puzzles().values()))
    battle = start_puzzle(red, puzzle)
    inspect(red, battle.get_absolute_url())
    answer(battle, 0, play.FORFEIT)
    inspect(red, battle.get_absolute_url(), f"/puzzles/{puzzle.id}/")


@pytest.mark.parametrize("world", ["gen3", "classic", "elemental", "supemon"])
def test_a_worlds_adventure(inspect, world):
    red = make_trainer(world.title(), world=world)
    pages = ["/", "/adventure/", "/deck/", f"/deck/{red.pokemon.first().pk}/"]
    pages.append(f"/adventure/card/{red.pk}/")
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
    played = event.matches.filter(round=1, first__isnull=False, second__isnull=False).earliest("pk")
    inspect(event.host, f"{url}desk/correct/{played.pk}/")
    inspect(event.players.filter(seed=1).get().trainer, url)
