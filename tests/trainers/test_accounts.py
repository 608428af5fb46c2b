import re
from datetime import datetime, timedelta

import pytest
from django.contrib.auth import get_user
from django.contrib.auth.tokens import default_token_generator
from django.test import Client
from django.urls import reverse
from django.utils.http import urlsafe_base64_encode

from battles.lobby.matchmaking import challenges
from battles.lobby.models import Format
from battles.tournaments.services import entering
from common.errors import RefusedError
from pokebattle.settings import DEFAULT_LIMITS
from tests.support.players import PASSWORD, client_of, make_trainer
from tests.support.tournaments import open_event
from trainers.accounts import passwords, throttles
from trainers.collection.starters import register_trainer, start_trainer
from trainers.models import Account, HouseRules

pytestmark = pytest.mark.django_db
NEW = "a brand new secret"


@pytest.fixture
def limited(settings, monkeypatch):
    """The shipped limits, with nothing spent and time standing still."""
    settings.LIMITS = dict(DEFAULT_LIMITS)
    monkeypatch.setattr("common.throttles.time", type("Clock", (), {"monotonic": lambda: 0.0}))
    for throttle in vars(throttles).values():
        if isinstance(throttle, throttles.Throttle):
            monkeypatch.setattr(throttle, "_rested_at", type(throttle._rested_at)())
    return settings.LIMITS


def log_in(name, password, client=None, url="/login/", **extra):
    return (client or Client()).post(url, {"username": name, "password": password}, **extra)


def sign_up(name, url="/signup/"):
    return Client().post(url, {"username": name, "password": PASSWORD, "starter": "mudkip"})


def any_format():
    return Format.objects.filter(world="gen3").first()


def test_a_name_is_one_name_whatever_its_case():
    assert sign_up("Élodie").status_code == 302
    assert "That name is taken." in sign_up("éLODIE").text
    assert log_in("ÉLODIE", PASSWORD).status_code == 302


@pytest.mark.parametrize("name", ["Red\x1b[2J", "a\u202eb", "a\x00b", "...", "x" * 21, ""])
def test_an_unfit_name_is_refused(name):
    assert sign_up(name).status_code == log_in(name, PASSWORD).status_code == 200
    assert not Account.objects.exists()


def test_closed_sign_up_is_said_and_enforced_on_every_page_that_offers_it(client):
    link = challenges.send(make_trainer(), any_format()).get_absolute_url()
    HouseRules.objects.create(sign_up_open=False)
    for url in ("/", "/signup/", link):
        page = client.get(url).text
        assert "closed sign-up" in page
        assert 'name="password"' not in page
        sign_up("Blue", url)
    assert Account.objects.count() == 1


def test_a_club_of_fifty_with_clumsy_fingers_meets_no_limit(limited, client):
    for name in (f"Member {number}" for number in range(50)):
        assert client.post("/signup/", {"username": name, "password": PASSWORD}).status_code == 302
        client.cookies.clear()
        for _ in range(4):
            assert "don’t match" in log_in(name, "a slip", client).text
        assert log_in(name, PASSWORD, client).status_code == 302
        client.cookies.clear()


@pytest.mark.parametrize("url", ["/login/", "/admin/login/"])
def test_guessing_is_slowed_without_locking_the_owner_out(limited, url):
    Account.objects.create_superuser("Red", PASSWORD)
    own_browser = Client()
    log_in("Red", PASSWORD, own_browser)
    own_browser.post("/logout/")
    for _ in range(limited["guesses"]):
        assert "Too many" not in log_in("Red", "a guess", url=url).text
    assert "Try again in 12 seconds" in log_in("RED", PASSWORD, url=url).text
    assert log_in("Red", PASSWORD, own_browser, url).status_code == 302
    assert log_in("Red", PASSWORD, url=url, REMOTE_ADDR="192.0.2.9").status_code == 302


def test_guessing_across_many_names_is_slowed_too(limited):
    limited["address_guesses"] = 3
    refused = ["from your network" in log_in(f"Name {n}", "a guess").text for n in range(4)]
    assert refused == [False, False, False, True]


def test_sign_ups_count_together_from_the_form_and_from_a_challenge(limited):
    limited["sign_ups"] = 1
    link = challenges.send(make_trainer(), any_format()).get_absolute_url()
    assert "is taken" in sign_up("Red").text
    assert sign_up("Blue").status_code == 302
    assert "Too many people" in sign_up("Green").text
    assert "Too many people" in sign_up("Green", link).text
    assert Account.objects.count() == 2


def test_challenges_are_slowed(limited):
    limited["challenges"] = 2
    red, form = client_of(make_trainer()), {"format": any_format().slug}
    pages = [red.post(reverse("lobby:send"), form, follow=True).text for _ in range(3)]
    assert ["too quickly" in page for page in pages] == [False, False, True]


def test_a_link_made_on_localhost_names_the_lan_address(settings):
    settings.LAN_ORIGIN, trainer = "http://192.168.1.5:8000", make_trainer()
    path, red = challenges.send(trainer, any_format()).get_absolute_url(), client_of(trainer)
    assert f"http://192.168.1.5:8000{path}" in red.get(path, HTTP_HOST="localhost:8000").text
    assert f"http://testserver{path}" in red.get(path).text


@pytest.mark.parametrize(
    ("host", "lan", "warned"),
    [
        ("localhost:8000", "", True),
        ("[::1]:8000", "", True),
        ("localhost:8000", "http://192.168.1.5:8000", False),
        ("testserver", "", False),
    ],
)
def test_a_link_that_no_other_device_can_open_says_so(settings, host, lan, warned):
    settings.LAN_ORIGIN, event = lan, open_event(people=1)
    challenge, event_path = challenges.send(event.host, any_format()), event.get_absolute_url()
    for path in (challenge.get_absolute_url(), event_path, f"{event_path}projector/"):
        page = client_of(event.host).get(path, HTTP_HOST=host).text
        assert ("only on this computer" in page) == warned, path


def test_changing_the_password_needs_the_old_one_and_logs_out_other_devices():
    trainer = make_trainer()
    here, there, url = client_of(trainer), client_of(trainer), reverse("accounts:password")
    assert "isn’t your password" in here.post(url, {"password": "no", "new_password": NEW}).text
    assert "too common" in here.post(url, {"password": PASSWORD, "new_password": "password"}).text
    assert get_user(there).is_authenticated
    assert here.post(url, {"password": PASSWORD, "new_password": NEW}).status_code == 302
    assert get_user(here).is_authenticated
    assert not get_user(there).is_authenticated
    assert log_in("Red", NEW).status_code == 302


def test_a_reset_link_works_once(client):
    link = passwords.reset_path(make_trainer().account)
    form = client.get(link, follow=True)
    assert "Welcome back, Red" in form.text
    client.post(form.redirect_chain[-1][0], {"new_password": NEW})
    assert get_user(client).check_password(NEW)
    assert "no longer works" in Client().get(link, follow=True).text


def test_a_reset_link_is_no_use_when_altered_old_or_banned(client, monkeypatch):
    red, blue = make_trainer().account, make_trainer("Blue").account
    link, other = passwords.reset_path(red), passwords.reset_path(blue)
    Account.objects.filter(pk=blue.pk).update(is_active=False)
    borrowed = re.sub("[^/]+/$", other.split("/")[-2] + "/", link)
    for useless in (other, borrowed, "/reset/AAAA/x/", f"/reset/{'OTk5' * 20}/x/"):
        assert "no longer works" in client.get(useless, follow=True).text
    tomorrow = datetime.now() + timedelta(hours=25)
    monkeypatch.setattr(passwords.RESET_TOKENS, "_now", lambda: tomorrow)
    assert "no longer works" in client.get(link, follow=True).text


def test_only_the_latest_reset_link_works_and_one_from_before_an_upgrade_does(client):
    red = make_trainer().account
    who = urlsafe_base64_encode(str(red.pk).encode())
    links = [reverse("accounts:reset", args=[who, default_token_generator.make_token(red)])]
    for _ in range(2):
        assert "Welcome back" in client.get(links[-1], follow=True).text
        links.append(passwords.reset_path(red))
        assert "no longer works" in client.get(links[-2], follow=True).text


@pytest.mark.parametrize("mark", "\u034f\ufe0f\u3164\u115f\u180b\uffa0\u2800\U000e0100")
def test_a_new_name_holds_nothing_invisible(mark):
    assert f"this has U+{ord(mark):04X}" in sign_up(f"Red{mark}").text
    with pytest.raises(RefusedError, match="invisible"):
        register_trainer("gen3", f"Red{mark}")


def test_an_older_name_with_something_invisible_plays_on_and_has_no_double():
    name = "Big\u3164Re\u034fd"
    old = Account.objects.create_user(name, PASSWORD)
    old.full_clean()
    assert log_in(name, PASSWORD).status_code == 302
    trainer = start_trainer(world="gen3", name=name, starters=["mudkip"])
    assert entering.join(open_event(people=0), trainer).name == name
    assert "That name is taken." in sign_up("big red").text
    with pytest.raises(RefusedError, match="already a trainer"):
        register_trainer("classic", "BigRed")
