"""Playing with one tap, keeping that progress, and what a guest may not do."""

from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from battles.lobby.listings import lobby_of
from battles.lobby.matchmaking import challenges, queue
from battles.lobby.models import Format
from battles.lobby.practice import start_practice
from battles.models import Battle
from battles.runtime import presence, pruning
from battles.session import play
from battles.tournaments.services import hosting
from common.errors import RefusedError
from pokedex.models import Opponent
from tests.support.players import PASSWORD, answer, latest, make_trainer, play_out
from trainers.accounts import passwords
from trainers.models import Account, Engagement, HouseRules, Trainer

pytestmark = pytest.mark.django_db
CHARMANDER = {"starter": "charmander"}


def arrive(client, *, fighting=False):
    client.post("/play/", CHARMANDER)
    if not fighting:
        answer(Battle.objects.latest("started"), 0, play.FORFEIT)
    return Trainer.objects.latest("pk")


def raised():
    return Format.objects.get(slug="raised")


def stay_away(days):
    Account.objects.update(last_login=timezone.now() - timedelta(days=days))


def test_one_tap_starts_a_battle_and_a_name_keeps_all_that_it_won(client):
    assert 'aria-label="Battle now with Charmander"' in client.get("/").text
    assert "What will Charmander do?" in client.post("/play/", CHARMANDER, follow=True).text
    battle = play_out(Battle.objects.get())
    assert "Keep my progress" in client.get(battle.get_absolute_url()).text
    guest = Trainer.objects.get()
    before = guest.pk, guest.money, guest.face, list(guest.pokemon.values())

    make_trainer("Red")
    refused = client.post("/signup/", {"username": "Red", "password": PASSWORD})
    assert "That name is taken." in refused.text
    kept = client.post("/signup/", {"username": "Leaf", "password": PASSWORD}, follow=True)
    assert "Hello, Leaf" in kept.text
    leaf = Trainer.objects.get(name="Leaf", account__is_guest=False)
    assert (leaf.pk, leaf.money, leaf.face, list(leaf.pokemon.values())) == before
    assert Client().post("/login/", {"username": "Leaf", "password": PASSWORD}).status_code == 302


def test_without_a_rival_the_first_battle_is_a_wild_one(client):
    Opponent.objects.filter(rank="rival").delete()
    client.post("/play/", CHARMANDER)
    assert Battle.objects.get().settings.wild


def test_looking_or_a_wrong_starter_makes_nothing_and_a_player_gets_no_second_account(client):
    assert (client.get("/").status_code, client.get("/play/").status_code) == (200, 405)
    assert "Pick 1 of the Pokémon" in client.post("/play/", {"starter": "mew"}, follow=True).text
    assert not Account.objects.exists()
    arrive(client)
    client.post("/play/", CHARMANDER)
    assert Account.objects.count() == 1


@pytest.mark.parametrize(
    ("rule", "instead"), [("guests_welcome", "No email needed"), ("sign_up_open", "closed sign-up")]
)
def test_the_host_can_turn_guests_away(client, rule, instead):
    HouseRules.objects.create(**{rule: False})
    page = client.post("/play/", CHARMANDER, follow=True).text
    assert "does not let guests play" in page
    assert (instead in page, "Battle now" in page, Account.objects.exists()) == (True, False, False)


def test_a_guest_is_no_way_round_a_closed_sign_up(client):
    guest = arrive(client)
    HouseRules.objects.create(sign_up_open=False)
    client.post("/signup/", {"username": "Leaf", "password": PASSWORD})
    client.post("/account/password/", {"new_password": PASSWORD})
    assert Account.objects.get(is_guest=True).username == guest.name


def test_a_guest_counts_once_against_the_limit_on_sign_ups(settings):
    settings.LIMITS = {"sign_ups": 1}
    first, second = (Client(REMOTE_ADDR="192.0.2.77") for _ in range(2))
    arrive(first)
    assert "Too many people" in second.post("/play/", CHARMANDER, follow=True).text
    first.post("/signup/", {"username": "Leaf", "password": PASSWORD})
    assert Account.objects.get().username == "Leaf"


def test_guests_from_any_number_of_addresses_stop_at_the_house_rule():
    HouseRules.objects.create(most_guests=1)
    first, second = (Client(REMOTE_ADDR=f"192.0.2.{number}") for number in (1, 2))
    arrive(first)
    assert "no room for another guest" in second.post("/play/", CHARMANDER, follow=True).text
    first.post("/signup/", {"username": "Leaf", "password": PASSWORD})
    assert arrive(second).is_guest


def test_a_guest_stays_off_the_ladder_and_out_of_the_lobby(client):
    guest, red = arrive(client), make_trainer("Red")
    for deed in (
        lambda: queue.join(guest, raised()),
        lambda: challenges.send(guest, raised(), rated=True),
        lambda: challenges.accept(challenges.send(red, raised(), rated=True), guest),
        lambda: challenges.send(guest, raised(), listed=True),
        lambda: challenges.send(guest, raised(), target=red),
        lambda: hosting.create(guest, raised(), name="Cup", kind="swiss"),
    ):
        with pytest.raises(RefusedError, match="A guest can’t"):
            deed()
    presence.arrive("guest", guest)
    start_practice(guest, raised(), level="easy")
    lobby = lobby_of(red)
    assert (lobby.online, lobby.battles, lobby.guests_online) == ([], [], 1)


def test_a_guest_battles_a_friend_by_a_link_and_may_ask_again(client):
    guest, red = arrive(client), make_trainer("Red")
    battle = challenges.accept(challenges.send(guest, raised()), red)
    answer(battle, 0, play.FORFEIT)
    assert challenges.rematch(latest(battle), 0).target == red


def test_only_guests_who_stay_away_are_pruned_even_in_mid_battle():
    red, back = make_trainer("Red"), Client()
    gone = arrive(Client())
    shared = challenges.accept(challenges.send(gone, raised()), red)
    arrive(Client(), fighting=True)
    returned = arrive(back)
    stay_away(13)
    pruning.prune()
    assert Account.objects.count() == 4

    stay_away(15)
    assert "pokebattle_session" in back.post("/lobby/queue/leave/").cookies
    pruning.prune()
    assert set(Trainer.objects.all()) == {red, returned}
    assert (latest(shared).winner, Battle.objects.count()) == (1, 2)
    assert not Engagement.objects.exists()


def test_a_password_from_a_reset_link_also_makes_a_guest_last(client):
    account = arrive(client).account
    client.post(client.get(passwords.reset_path(account)).url, {"new_password": PASSWORD})
    stay_away(15)
    pruning.prune()
    assert Account.objects.get().check_password(PASSWORD)


def test_a_guest_can_leave_without_a_password(client):
    arrive(client)
    client.post("/account/delete/")
    assert not Account.objects.exists()


def test_battle_on_the_first_page_opens_the_lobby_on_lent_teams(db, client):
    lobby = client.post("/play/", {"starter": "bulbasaur", "lobby": "1"}, follow=True)
    assert lobby.context["format"].slug == "random"
    assert lobby.context["trainer"].is_guest
    assert "Bulbasaur waits for you in the adventure." in lobby.text
    assert not Battle.objects.exists()
