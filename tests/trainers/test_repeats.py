"""A form sent twice acts once, and both get the first answer."""

import asyncio
import re
from copy import deepcopy
from functools import partial
from urllib.parse import urlencode

import pytest
from django.conf import settings
from django.core.handlers.asgi import ASGIHandler
from django.db.models import F
from django.db.models.signals import post_save
from django.test import Client

from battles.tournaments.models import Tournament
from pokebattle import settings as hosts_settings
from tests.support.players import PASSWORD, at_once, client_of, make_trainer
from trainers.inventory import bag
from trainers.models import Account, BuiltTeam, FormReceipt, Trainer
from trainers.saves import check_save, uploads, write_save
from trainers.views import repeats

URLENCODED = "application/x-www-form-urlencoded"
PASTE = {"text": "Mew\nAbility: Synchronize\n- Psychic"}


def fields_on(client, page):
    """The page's token and revision, as its forms would send them."""
    hidden = 'name="(csrfmiddlewaretoken|revision)" value="(.*?)"'
    return dict(re.findall(hidden, client.get(page).text))


def twin_of(client):
    """The same browser, which has yet to see an answer."""
    twin = Client(enforce_csrf_checks=True)
    twin.cookies = deepcopy(client.cookies)
    return twin


def seen(response):
    return response.redirect_chain, list(map(str, response.context["messages"]))


def rich_trainer():
    trainer = make_trainer()
    Trainer.objects.update(money=5000)
    bag.add(trainer, "revive")
    return trainer


@pytest.mark.parametrize(
    ("action", "fields"),
    [
        ("/shop/potion/buy/", {"quantity": 2}),
        ("/shop/revive/sell/", {"quantity": 1}),
        ("/saves/{kept}/load/", {}),
        ("/teams/paste/", PASTE),
        ("/teams/new/", {}),
        ("/tournaments/new/", {"name": "Cup", "format": "raised", "kind": "swiss"}),
    ],
)
@pytest.mark.parametrize("answered", [False, True], ids=["unanswered", "answered"])
def test_a_repeat_changes_nothing_and_sees_what_the_first_did(db, action, fields, answered):
    trainer = rich_trainer()
    action = action.format(kept=uploads.hold(trainer, check_save(write_save(trainer).encode())))
    client = client_of(trainer)
    usual = {"best_of": 1, "seeding": "rating", "ready_minutes": 3}
    form = {**fields_on(client, "/shop/"), **usual, **fields}
    second = client if answered else twin_of(client)

    def owned():
        return list(Trainer.objects.values()), BuiltTeam.objects.count(), Tournament.objects.count()

    before = owned()
    first = client.post(action, form, follow=True)
    after = owned()
    assert seen(second.post(action, form, follow=True)) == seen(first)
    assert owned() == after != before


def test_eight_at_once_act_once(committed):
    client = client_of(make_trainer())
    form = {**fields_on(client, "/teams/paste/"), **PASTE}
    answers = at_once(*(partial(twin_of(client).post, "/teams/paste/", form) for _ in range(8)))
    assert {answer.url for answer in answers} == {BuiltTeam.objects.get().get_absolute_url()}


def test_a_first_tap_that_is_hung_up_on_still_leaves_its_answer(committed, settings):
    settings.MIDDLEWARE = hosts_settings.MIDDLEWARE
    client = client_of(make_trainer())
    form = fields_on(client, "/teams/")
    cookies = "; ".join(f"{name}={each.value}" for name, each in client.cookies.items())
    headers = {"host": "localhost", "cookie": cookies, "content-type": URLENCODED}
    scope = {"type": "http", "method": "POST", "path": "/teams/new/"}
    scope["headers"] = [(name.encode(), value.encode()) for name, value in headers.items()]

    async def tap_and_hang_up():
        loop, heard = asyncio.get_running_loop(), asyncio.Queue()
        heard.put_nowait({"type": "http.request", "body": urlencode(form).encode()})

        def hang_up(**_):
            loop.call_soon_threadsafe(heard.put_nowait, {"type": "http.disconnect"})

        post_save.connect(hang_up, BuiltTeam)
        await ASGIHandler()(scope, heard.get, asyncio.Queue().put)

    at_once(lambda: asyncio.run(tap_and_hang_up()))
    assert client.post("/teams/new/", form).url == f"/teams/{BuiltTeam.objects.get().pk}/add/"


def test_the_same_fields_act_again_from_a_new_page_from_a_program_or_much_later(db):
    client = client_of(make_trainer())
    form = fields_on(client, "/teams/")
    program = {"csrfmiddlewaretoken": client.cookies[settings.CSRF_COOKIE_NAME].value}
    for each in (form, fields_on(client, "/teams/"), program, program):
        client.post("/teams/new/", each)
    FormReceipt.objects.update(created=F("created") - repeats.LIFETIME)
    client.post("/teams/new/", form)
    assert (BuiltTeam.objects.count(), FormReceipt.objects.count()) == (5, 1)


def test_a_form_that_a_socket_redraws_between_the_taps_is_still_one(db):
    client = client_of(make_trainer())
    for _ in range(2):
        client.post("/teams/new/", {**fields_on(client, "/teams/"), "page_id": "1-2-3-4"})
    assert BuiltTeam.objects.count() == 1


def test_a_repeated_sign_up_logs_in_its_own_browser_and_no_other(db):
    client, stranger = Client(enforce_csrf_checks=True), Client(enforce_csrf_checks=True)
    form = {**fields_on(client, "/signup/"), "username": "Red", "password": PASSWORD}
    unanswered = twin_of(client)
    client.post("/signup/", form)
    for browser in (unanswered, client):
        assert "Pick your first" in browser.post("/signup/", form, follow=True).text
    stranger.get("/signup/")
    assert stranger.post("/signup/", form).status_code == 403
    assert settings.SESSION_COOKIE_NAME not in stranger.cookies
    assert Account.objects.count() == 1


def test_a_form_that_came_back_with_faults_leaves_no_receipt(db):
    client = client_of(make_trainer())
    form = {**fields_on(client, "/teams/paste/"), "text": "Mew\n- Psychick"}
    for _ in range(2):
        assert "Did you mean Psychic?" in client.post("/teams/paste/", form).text
    assert not FormReceipt.objects.exists()


def test_a_repeat_whose_first_was_cut_short_says_so_and_does_nothing(db, monkeypatch):
    monkeypatch.setattr(repeats, "PATIENCE_SECONDS", repeats.POLL_SECONDS)
    client = client_of(make_trainer())
    form = fields_on(client, "/teams/")
    client.post("/teams/new/", form)
    FormReceipt.objects.update(location="")
    assert "already sent" in client.post("/teams/new/", form, follow=True).text
    assert BuiltTeam.objects.count() == 1
