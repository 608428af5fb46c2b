from datetime import timedelta

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone

from battles.lobby.matchmaking import challenges, queue
from battles.lobby.matchmaking.matches import start_match
from battles.lobby.models import Format
from battles.lobby.practice import start_practice
from battles.models import Battle
from battles.runtime import presence, pruning
from battles.session import play
from battles.session.account_removal import delete_account
from battles.showdown import logins
from common.errors import RefusedError
from tests.support.players import client_of, make_trainer
from tests.support.runtime import RUNTIME
from trainers.accounts import bots
from trainers.models import Account, HouseRules


@pytest.fixture
def bill(db):
    return make_trainer("Bill")


@pytest.fixture
def sparky(bill):
    return bots.trainer_of(bots.create_bot(bill.account, "Sparky")[0])


def random_format():
    return Format.objects.get(slug="random")


def test_a_person_meets_a_bot_in_the_queue_only_by_choice_and_never_their_own(bill, sparky):
    red = make_trainer("Red")
    for each in (bill, red, sparky):
        presence.arrive(each.name, each)
    for person, meets_bots in ((bill, True), (red, False)):
        queue.join(sparky, random_format())
        queue.join(person, random_format(), meets_bots=meets_bots)
        queue.pair(RUNTIME, "random")
        assert not Battle.objects.exists()
        queue.leave(bill)
    assert "pair me with a bot" in client_of(red).get("/lobby/").text
    client_of(red).post("/lobby/queue/", {"format": "random", "bots": "on"})
    queue.pair(RUNTIME, "random")
    assert set(map(str, Battle.objects.get().seats)) == {"Red", "Sparky (bot)"}


def test_limits(bill, sparky, settings):
    HouseRules.objects.update_or_create(defaults={"most_bots": 1})
    with pytest.raises(RefusedError, match="may have 1 bot"):
        bots.create_bot(bill.account, "Another")
    settings.LIMITS = {"bot_battles": 2}
    for _ in range(2):
        start_practice(sparky, random_format(), level="easy")
    with pytest.raises(RefusedError, match="already in 2 battles"):
        start_practice(sparky, random_format(), level="easy")


def test_open_bots_are_off_by_default_and_never_remote_or_behind_a_proxy(db, settings):
    def log_in(address):
        return logins.log_in("Free", "", "", {"client": (address, 1), "headers": []})

    with pytest.raises(RefusedError, match="needs its token"):
        log_in("127.0.0.1")
    settings.OPEN_BOTS = True
    with pytest.raises(RefusedError, match="needs its token"):
        log_in("192.168.1.2")
    assert log_in("127.0.0.1") == log_in("::1")
    settings.HTTPS = True
    with pytest.raises(CommandError, match="no proxy"):
        call_command("serve", open_bots=True)


def test_the_owner_alone_reviews_a_bots_battle_and_only_afterwards(bill, sparky):
    battle = start_practice(sparky, random_format(), level="easy")
    assert client_of(bill).get(f"/battle/{battle.pk}/hints/").status_code == 403
    play.forfeit(battle.pk, 0)
    review = f"/battle/{battle.pk}/review/"
    assert client_of(bill).get(review).status_code == 200
    assert client_of(make_trainer("Red")).get(review).status_code == 403


def test_old_battles_without_a_person_and_unused_open_names_are_pruned(bill, sparky):
    kept = start_match(random_format(), [(bill, ""), (sparky, "")], rated=False)
    old, running, recent = (start_practice(sparky, random_format(), level="easy") for _ in range(3))
    for battle in (kept, old, recent):
        play.forfeit(battle.pk, 0)
    long_ago = timezone.now() - timedelta(days=8)
    Battle.objects.filter(pk__in=[kept.pk, old.pk]).update(finished=long_ago)
    Battle.objects.update(started=long_ago)
    bots.open_bot("Stray")
    Account.objects.update(last_login=long_ago)
    pruning.prune()
    endings = {kept.pk: "forfeit", running.pk: "abandoned", recent.pk: "forfeit"}
    assert dict(Battle.objects.values_list("pk", "ending")) == endings
    assert {each.username for each in Account.objects.all()} == {"Bill", "Sparky"}


def test_bots_go_with_their_owner_and_leave_nobody_waiting(bill, sparky):
    battle = start_match(random_format(), [(make_trainer("Red"), ""), (sparky, "")], rated=False)
    delete_account(bill.account)
    assert Battle.objects.get(pk=battle.pk).winner == 0
    assert [each.username for each in Account.objects.all()] == ["Red"]


def test_a_challenge_to_a_bot_is_unrated_and_needs_no_deck(bill, sparky):
    for slug, rated, reason in (("random", True, "never rated"), ("raised", False, "no deck")):
        with pytest.raises(RefusedError, match=reason):
            challenges.send(bill, Format.objects.get(slug=slug), target=sparky, rated=rated)


@pytest.mark.parametrize("name", ["ComputerEasy", "Spar ky", "B.i.l.l"])
def test_a_bots_name_differs_from_others_in_more_than_spaces_and_marks(bill, sparky, name):
    with pytest.raises(RefusedError, match=r"Computer|too like"):
        bots.create_bot(bill.account, name)


def test_reloading_a_new_token_does_not_renew_it_again(bill, sparky):
    client, bot = client_of(bill), bill.account.bots.get()
    form = {"do": "renew", "token": bot.token_hash[:8]}
    token = client.post(f"/account/bots/{bot.pk}/", form).context["token"]
    assert client.post(f"/account/bots/{bot.pk}/", form).status_code == 302
    assert bots.authenticate("Sparky", token) == bot
