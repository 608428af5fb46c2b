"""Every route in the resolver, as a stranger, as another player and as the owner.

A new route is taken to need a log-in and to be private. If it is not, say so in the lists here.
"""

import re
from typing import NamedTuple
from urllib.parse import urlencode

import pytest
from django.conf import settings
from django.db import connection, transaction
from django.test import Client
from django.urls import get_resolver

from tests.pokebattle.stage import Stage, routes
from tests.support.players import PASSWORD, session_of
from trainers.models import Account
from trainers.teams.services import mark_of

pytestmark = pytest.mark.django_db

PUBLIC = re.compile(
    r"|healthz|signup/|login/|admin/login/|reset/.*|pokedex/.*|pictures/.*|calculator/"
    r"|challenge/<slug:code>/|lobby/ladder/.*|(trainer|adventure/card)/<int:trainer_id>/"
    r"|tournaments/(<slug:code>/(projector/|<slug:sheet>\.csv)?)?|join/<slug:code>/|runs/(board/)?"
    r"|action\.php"
)
"""What a stranger may see."""
SHARED = re.compile(r"[^<]*|(bag|shop|adventure/opponent|teams/rentals)/<slug:slug>/")
"""What another player may see besides: pages that show each visitor their own things."""
NEVER_FOUND = re.compile(r"setup/.*|.*<int:match_id>/|.*/hints/|.*/review/")
"""Where the stage has nothing real to point at, even for the owner."""
WITHOUT_COOKIES = {"action.php"}
"""What reads no session, so has no CSRF token to ask for."""
TOKEN = "t" * 32
WRITE = re.compile("INSERT|UPDATE|DELETE")


class Visit(NamedTuple):
    status: int
    changed: bool


def all_routes(admin=False):
    every = dict.fromkeys(routes(get_resolver().url_patterns))
    return [route for route in every if route.startswith("admin/") == admin]


def plausible_form(stage):
    """Enough for most actions to go through, so that only a guard can stop them."""
    return {
        "decision": 1,
        "choice": "move leer",
        "count": 1,
        "format": "raised",
        "level": "easy",
        "item": "potion",
        "name": "Renamed",
        "nickname": "Renamed",
        "position": 1,
        "quantity": 1,
        "seconds": 60,
        "species": "mew",
        "to": "Daisy",
        "password": PASSWORD,
        "new_password": PASSWORD[::-1],
        "mark": mark_of(stage.owner.account.teams.get().drafts),
    }


class Visitor:
    def __init__(self, stage, trainer=None):
        self.stage, self.before = stage, stage.belongings()
        self.client = Client(enforce_csrf_checks=True, raise_request_exception=False)
        self.cookies = {settings.CSRF_COOKIE_NAME: TOKEN}
        if trainer:
            self.cookies[settings.SESSION_COOKIE_NAME] = session_of(trainer)
            self.before = stage.belongings()

    def visit(self, url, form=None, *, token=TOKEN):
        """Whatever it does is undone afterwards."""
        statements = []

        def note(execute, sql, *rest):
            statements.append(sql)
            return execute(sql, *rest)

        self.client.cookies.clear()
        self.client.cookies.load(self.cookies)
        with transaction.atomic():
            with connection.execute_wrapper(note):
                if form is None:
                    response = self.client.get(url)
                else:
                    response = self.client.post(url, form, headers={"X-CSRFToken": token})
            assert response.status_code < 500, (url, form, response.exc_info)
            assert "default-src 'self'" in response["Content-Security-Policy"], url
            changed = any(map(WRITE.match, statements)) and self.stage.belongings() != self.before
            transaction.set_rollback(True)
        return Visit(response.status_code, changed)


@pytest.fixture(params=[False, True], ids=["at rest", "fighting"])
def stage(request):
    return Stage(fighting=request.param)


@pytest.mark.parametrize("who", ["a stranger", "another player"])
def test_others_see_nothing_private_and_change_nothing(stage, who):
    visitor = Visitor(stage, stage.other if who == "another player" else None)
    form, faults = plausible_form(stage), []
    for route in all_routes():
        url = stage.address(route)
        read, written = visitor.visit(url), visitor.visit(url, form)
        may_see = PUBLIC.fullmatch(route) or (who == "another player" and SHARED.fullmatch(route))
        if not may_see and 200 in (read.status, written.status):
            faults.append(f"{route} answers {who}")
        if read.changed or written.changed:
            faults.append(f"{route} lets {who} change what is the owner’s")
    assert faults == []


def test_the_owner_changes_things_only_by_a_post_with_its_token(stage):
    owner, form = Visitor(stage, stage.owner), plausible_form(stage)
    faults, effective = [], set()
    for route in all_routes():
        url = stage.address(route)
        read, written = owner.visit(url), owner.visit(url, form)
        forged = owner.visit(url, form, token="")
        if forged.changed or (forged.status != 403 and route not in WITHOUT_COOKIES):
            faults.append(f"{route} takes a POST without a CSRF token")
        if read.changed:
            faults.append(f"{route} changes something on a GET")
        if {read.status, written.status} <= {404, 405} and not NEVER_FOUND.fullmatch(route):
            faults.append(f"{route} finds nothing, so the walk proves nothing about it")
        if written.changed:
            effective.add(route)
    assert faults == []
    # The same form did nothing in others' hands, and that was not for want of a good form.
    assert effective >= {
        "account/delete/",
        "challenge/<slug:code>/close/",
        "teams/<int:team_id>/delete/",
        "tournaments/<slug:code>/desk/cancel/",
        "deck/<int:pokemon_id>/rename/"
        if stage.belongings()["Battle"][0]["finished"]
        else "battle/<slug:battle_id>/choose/",
    }


@pytest.mark.parametrize("nonsense", ["a\0b", "9" * 30, "²"])
@pytest.mark.slow
def test_nonsense_in_a_form_a_query_or_an_address_is_never_a_server_error(nonsense):
    stage = Stage(fighting=False)
    owner = Visitor(stage, stage.owner)
    fields = [*plausible_form(stage), "area", "at", "move", "next", "opponent", "order", "page"]
    fields += [
        "q",
        "round",
        "search",
        "seen",
        "side",
        "starter",
        "team",
        "turn",
        "username",
        "view",
    ]
    form = dict.fromkeys(fields, nonsense)
    for route in all_routes():
        url = stage.address(route)
        owner.visit(url, form)
        owner.visit(f"{url}?{urlencode(form)}")
        if "<int:" in route and nonsense.isdecimal():
            owner.visit(stage.address(route, int=nonsense), plausible_form(stage))
            assert owner.visit(stage.address(route, int=nonsense)).status in (302, 404, 405)


@pytest.mark.slow
def test_the_admin_is_for_staff_alone():
    stage = Stage(fighting=False)
    player, host = Visitor(stage, stage.other), Visitor(stage, stage.owner)
    Account.objects.filter(pk=stage.account_id).update(is_staff=True, is_superuser=True)
    for route in all_routes(admin=True):
        url = "/" + re.sub(r"\(\?P<.*\)|<.*?>", "1", route).replace("^", "").replace("$", "")
        if not PUBLIC.fullmatch(route):
            assert player.visit(url).status in (302, 404), route
            assert host.visit(url, {}, token="").status in (403, 404), route
        if "<" not in route:
            host.visit(url)
