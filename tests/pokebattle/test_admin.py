"""Leaving, by choice or by the host's, and the rest of looking after accounts."""

import io
import re

import pytest
from django.contrib.auth import get_user
from django.contrib.auth.models import Permission
from django.core.management import CommandError, call_command
from django.forms import model_to_dict
from django.test import Client
from django.urls import reverse

from battles.lobby.matchmaking import challenges
from battles.lobby.models import Format
from pokebattle.web import first_admin
from tests.support.players import PASSWORD, client_of, duel, latest, make_trainer
from trainers.models import Account, Engagement, HouseRules, Pokemon, Trainer

pytestmark = pytest.mark.django_db
LIST = "/admin/trainers/account/"


@pytest.fixture
def host(client):
    client.force_login(Account.objects.create_superuser("Oak", PASSWORD))
    return client


def act(client, action, *names, **more):
    chosen = Account.objects.filter(username__in=names).values_list("pk", flat=True)
    form = {"action": action, "_selected_action": list(chosen), **more}
    return client.post(LIST, form, follow=True).text


def edit(client, name, **fields):
    url = f"{LIST}{Account.objects.get(username=name).pk}/change/"
    return client.post(url, {"username": name, **fields})


def leave(client, password=PASSWORD):
    return client.post(reverse("delete_account"), {"password": password}, follow=True).text


@pytest.mark.parametrize("by", ["the player", "the host"])
def test_deleting_an_account_forfeits_its_battle_and_keeps_the_replay(host, by):
    red, blue = make_trainer(), make_trainer("Blue")
    Trainer.objects.create(world="classic", account=red.account, name="Red")
    battle = duel(red, blue)
    if by == "the player":
        assert "isn’t your password" in leave(client_of(red), "wrong")
        assert not latest(battle).finished
        assert "is deleted" in leave(client_of(red))
    else:
        act(host, "delete_selected", "Red", post="yes")
    battle = latest(battle)
    assert (battle.winner, battle.ending) == (1, "forfeit")
    assert [(seat.name, seat.trainer) for seat in battle.seats] == [("Red", None), ("Blue", blue)]
    assert set(Pokemon.objects.values_list("trainer", flat=True)) == {blue.pk}
    assert not Engagement.objects.exists()
    for page in ("battles:battle", "battles:replay"):
        assert "Red" in client_of(blue).get(reverse(page, args=[battle.pk])).text


def test_the_last_admin_cannot_go_by_any_road(host):
    assert "only admin" in leave(host)
    assert "only admin" in act(host, "ban", "Oak")
    assert "only admin" in edit(host, "Oak", is_staff="on").text
    assert "only admin" in edit(host, "Oak", is_superuser="on").text
    act(host, "delete_selected", "Oak", post="yes")
    assert Account.objects.admins().count() == 1
    Account.objects.create_superuser("Elm")
    assert "is deleted" in leave(host)


def test_a_ban_ends_battles_challenges_and_sessions_until_it_is_lifted(host):
    red, blue, green = make_trainer(), make_trainer("Blue"), make_trainer("Green")
    battle, browser = duel(red, blue), client_of(red)
    challenges.send(green, Format.objects.filter(world="gen3").first(), listed=True)
    act(host, "ban", "Red", "Green")
    assert latest(battle).winner == 1
    assert not challenges.open_challenges().exists()
    assert not get_user(browser).is_authenticated
    right = {"username": "Red", "password": PASSWORD}
    assert "has banned" in browser.post("/login/", right).text
    assert "don’t match" in browser.post("/login/", {**right, "password": "wrong"}).text
    act(host, "lift_ban", "Red")
    assert browser.post("/login/", right).status_code == 302


def test_nothing_from_before_a_ban_comes_back_when_it_is_lifted(host):
    red = make_trainer()
    browser = client_of(red)
    link = re.search(r"/reset/[\w-]+/[\w-]+/", act(host, "issue_reset_links", "Red"))[0]
    assert "is not banned" in act(host, "lift_ban", "Red")
    assert "Welcome back" in Client().get(link, follow=True).text
    act(host, "ban", "Red")
    refused = act(host, "issue_reset_links", "Red")
    assert ("Red is banned" in refused, "/reset/" in refused) == (True, False)
    act(host, "lift_ban", "Red")
    assert not get_user(browser).is_authenticated
    assert "no longer works" in Client().get(link, follow=True).text


def test_renaming_an_account_renames_its_trainers(host):
    Trainer.objects.create(world="classic", account=make_trainer().account, name="Red")
    make_trainer("Blue")
    assert "That name is taken." in edit(host, "Red", username="BLUE").text
    edit(host, "Red", username="Ash")
    names = Trainer.objects.filter(account__username="Ash").values_list("name", "name_key")
    assert list(names) == [("Ash", "ash")] * 2


def test_the_host_can_add_an_account(host):
    form = {"username": "Red", "password1": PASSWORD, "password2": PASSWORD}
    assert host.get(f"{LIST}add/").status_code == 200
    host.post(f"{LIST}add/", form)
    assert Account.objects.named("red").get().check_password(PASSWORD)


def test_reset_links_come_from_the_admin_and_from_the_command(host):
    make_trainer("<b>Red")
    make_trainer("Blue")
    printed = io.StringIO()
    call_command("reset_link", "blue", stdout=printed)
    page = act(host, "issue_reset_links", "<b>Red")
    assert "<b>Red" not in page
    for text in (page, printed.getvalue()):
        link = re.search(r"/reset/[\w/-]+", text)[0]
        assert "Welcome back" in Client().get(link, follow=True).text
    with pytest.raises(CommandError, match=r"no account called 'Elm'\. Admins: Oak"):
        call_command("reset_link", "Elm")


def test_a_moderator_cannot_take_the_hosts_place(host):
    make_trainer()
    Account.objects.create_superuser("Elm")
    moderator, client = Account.objects.create_user("Jenny", is_staff=True), Client()
    moderator.user_permissions.set(Permission.objects.filter(codename__endswith="_account"))
    client.force_login(moderator)
    assert "/reset/" not in act(client, "issue_reset_links", "Oak")
    act(client, "ban", "Oak", "Red")
    act(client, "delete_selected", "Oak", post="yes")
    edit(client, "Red", is_staff="on", is_superuser="on")
    assert client.get(f"{LIST}{get_user(host).pk}/password/").status_code == 403
    assert {admin.username for admin in Account.objects.admins()} == {"Oak", "Elm"}
    red = Account.objects.get(username="Red")
    assert (red.is_active, red.is_staff, red.is_superuser) == (False, False, False)


def test_the_admins_password_is_changed_where_guesses_are_limited(host):
    form = {
        "old_password": PASSWORD,
        "new_password1": "a new one 2",
        "new_password2": "a new one 2",
    }
    assert host.post("/admin/password_change/", form).url == reverse("accounts:password")
    assert Account.objects.get().check_password(PASSWORD)


def test_createsuperuser_leaves_a_console_trainer_its_name():
    Trainer.objects.create(world="classic", name="Red")
    with pytest.raises(CommandError, match="That name is taken"):
        call_command("createsuperuser", "--no-input", "--username", "red")


def test_the_first_admins_link_works_once_and_then_says_why_not(client):
    link = first_admin.link()
    assert "Copy the whole of it" in client.get(f"{link[:-5]}/").text
    assert client.post(link, {"username": "Oak", "password": PASSWORD}).url == "/admin/"
    again = Client().post(link, {"username": "Elm", "password": PASSWORD})
    assert (again.status_code, "already has its admin" in again.text) == (404, True)
    assert [account.username for account in Account.objects.all()] == ["Oak"]


def test_the_house_rules_open_as_one_form(host):
    for wanted in (7, 9):
        form = host.get("/admin/trainers/houserules/").url
        host.post(form, {**model_to_dict(HouseRules(), exclude=["id"]), "wild_log_days": wanted})
        assert HouseRules.objects.get().wild_log_days == wanted


@pytest.mark.parametrize(
    ("page", "pictures"),
    [
        ("pokedex/opponent/?q=brock", ["people/brock", "badges/boulder", "backdrops/rockgym"]),
        ("pokedex/area/?terrain=cave", ["backdrops/cave"]),
        ("pokedex/discovery/?q=satchel", ["finds/satchel"]),
        ("pokedex/discovery/", ["people/sailor"]),
        ("trainers/pokemon/", ["front/mudkip"]),
        ("trainers/trainer/", ["people/goggles"]),
    ],
)
def test_the_admins_lists_show_pictures(host, page, pictures):
    Trainer.objects.filter(pk=make_trainer("Red", "mudkip").pk).update(portrait="goggles")
    shown = " ".join(
        re.findall(r'class="thumbnail \w+" src="(.*?)"', host.get(f"/admin/{page}").text)
    )
    assert [picture for picture in pictures if picture not in shown] == []
