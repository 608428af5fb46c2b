from datetime import timedelta

import pytest
from django.utils import timezone

from battles.lobby.listings import inbox_of, lobby_of
from battles.lobby.matchmaking import blocks, challenges
from battles.lobby.models import Challenge, Format
from battles.lobby.practice import leave_for, start_practice
from battles.models import Battle
from battles.runtime import presence
from battles.session import play
from battles.session.viewer_state import ViewerState
from common.errors import RefusedError
from tests.support.players import (
    PASSWORD,
    answer,
    at_once,
    client_of,
    latest,
    make_trainer,
    play_out,
)
from tests.support.teams import build_team
from trainers.collection.deck import deck_summaries
from trainers.models import Account, Trainer


def raised():
    return Format.objects.get(slug="raised")


@pytest.fixture
def red(db):
    return make_trainer("Red", "charmander")


@pytest.fixture
def blue(db):
    return make_trainer("Blue", "squirtle")


def test_a_match_is_fought_by_copies_at_the_formats_level(red, blue):
    red.pokemon.update(hp=1)
    battle = challenges.accept(challenges.send(red, raised(), target=blue), blue)
    lead = ViewerState.of(battle, 0).view.sides[0].team[0]
    assert (lead.level, lead.percent) == (50, 100)
    assert battle.clock is None
    play_out(battle)
    assert [(one.hp, one.pokemon.level) for one in deck_summaries(red)] == [(1, 5)]
    assert not red.ratings.exists()


@pytest.mark.parametrize(
    ("slug", "rated", "is_taken"),
    [("random", False, True), ("random", True, False), ("raised", False, False)],
)
def test_a_stranger_accepts_a_casual_link_as_a_guest(red, client, slug, rated, is_taken):
    link = challenges.send(red, Format.objects.get(slug=slug), rated=rated).get_absolute_url()
    assert ("Accept as a guest" in client.get(link).text) == is_taken
    page = client.post(link, {"as_guest": ""}, follow=True)
    assert ("data-your-turn" in page.text) == is_taken
    assert Account.objects.filter(is_guest=True).count() == is_taken


def test_a_refused_guest_leaves_no_account(red, client):
    challenge = challenges.send(red, Format.objects.get(slug="gen3ou"), team="rental:sandandspikes")
    page = client.post(challenge.get_absolute_url(), {"as_guest": "", "team": ""})
    assert "Accept as a guest" in page.text
    assert not Account.objects.filter(is_guest=True).exists()


def test_the_lobby_opens_on_a_format_that_suits_the_deck(red):
    def opened():
        return client_of(red).get("/lobby/").context

    assert opened()["format"].slug == "random"
    assert [each.slug for each in opened()["formats"]] == ["raised", "random", "gen3ou"]
    for pokemon in (red.pokemon.first() for _ in range(2)):
        pokemon.pk, pokemon.position = None, red.pokemon.count()
        pokemon.save()
    assert opened()["format"].slug == "raised"


def test_who_may_accept(red, blue):
    with pytest.raises(RefusedError, match="yourself"):
        challenges.send(red, raised(), target=red)
    with pytest.raises(RefusedError, match="your own"):
        challenges.accept(challenges.send(red, raised()), red)
    with pytest.raises(RefusedError, match="not for you"):
        challenges.accept(challenges.send(red, raised(), target=blue), make_trainer("Green"))
    assert not Battle.objects.exists()


def test_a_declined_withdrawn_or_old_challenge_cannot_be_accepted(red, blue):
    closers = [
        lambda challenge: challenges.turn_down(challenge, blue),
        lambda challenge: challenges.turn_down(challenge, red),
        lambda _: Challenge.objects.update(created=timezone.now() - timedelta(days=2)),
    ]
    for close in closers:
        challenge = challenges.send(red, raised(), target=blue)
        close(challenge)
        with pytest.raises(RefusedError, match="no longer open"):
            challenges.accept(challenge, blue)


def test_a_spent_link_leads_a_visitor_to_sign_up_and_a_player_to_the_lobby(red, blue, client):
    challenge = challenges.send(red, raised())
    challenges.turn_down(challenge, red)
    assert 'href="/">Start your own game' in client.get(challenge.get_absolute_url()).text
    assert "Go to the lobby" in client_of(blue).get(challenge.get_absolute_url()).text


def test_a_stranger_cannot_close_a_challenge(red, blue):
    with pytest.raises(RefusedError, match="not yours"):
        challenges.turn_down(challenges.send(red, raised(), listed=True), blue)


def test_a_block_holds_both_ways_until_it_is_lifted(red, blue):
    pending = challenges.send(red, raised(), target=blue)
    listed = challenges.send(red, raised(), listed=True)
    presence.arrive("red", red)
    assert lobby_of(blue).challenges == [pending, listed]
    blocks.block(blue, red)
    assert (lobby_of(blue).challenges, lobby_of(blue).online) == ([], [])
    for sender, target in ((red, blue), (blue, red)):
        with pytest.raises(RefusedError, match="can’t challenge"):
            challenges.send(sender, raised(), target=target)
    with pytest.raises(RefusedError, match="not for you"):
        challenges.accept(listed, blue)
    blocks.unblock(blue, red)
    assert challenges.accept(listed, blue).awaited == [0, 1]


def test_the_bag_is_lent_to_both_sides_and_only_when_unrated(red, blue):
    with pytest.raises(RefusedError, match="only for unrated"):
        challenges.send(red, raised(), bag=True, rated=True)
    battle = challenges.accept(challenges.send(red, raised(), bag=True), blue)
    assert battle.seats[0].entrant.bag == battle.seats[1].entrant.bag != {}


def test_a_rematch_starts_when_both_ask(red, blue):
    first = challenges.accept(challenges.send(red, raised(), target=blue, private=True), blue)
    answer(first, 0, play.FORFEIT)
    assert challenges.rematch(latest(first), 0).target == blue
    assert "<b>Red</b> wants a rematch!" in client_of(blue).get("/deck/").text
    assert challenges.rematch(latest(first), 1).settings == first.settings


def test_a_link_signs_a_newcomer_up_straight_into_the_battle(red, client):
    url = challenges.send(red, raised()).get_absolute_url()
    form = {"username": "Leaf", "password": PASSWORD}
    assert "Pick 1 of the Pokémon" in client.post(url, form).text
    assert not Account.objects.filter(username="Leaf").exists()
    response = client.post(url, {**form, "starter": "mudkip"}, follow=True)
    assert "What will Mudkip do?" in response.text
    assert client_of(red).get(url).url == Battle.objects.get().get_absolute_url()


def test_accepting_two_challenges_at_once_starts_one_battle(committed):
    red, blue, green = map(make_trainer, ("Red", "Blue", "Green"))
    sent = [challenges.send(challenger, raised(), target=red) for challenger in (blue, green)]
    at_once(
        *(lambda one=one: challenges.accept(one, Trainer.objects.get(pk=red.pk)) for one in sent)
    )
    assert Battle.objects.count() == 1
    assert sorted(Challenge.objects.values_list("state", flat=True)) == ["accepted", "open"]


def test_two_players_taking_one_open_challenge_start_one_battle(committed):
    red, blue, green = map(make_trainer, ("Red", "Blue", "Green"))
    challenges.send(red, raised(), listed=True)
    at_once(
        *(lambda one=one: challenges.accept(Challenge.objects.get(), one) for one in (blue, green))
    )
    assert Battle.objects.count() == 1


def test_a_rated_challenge_waits_until_its_sender_is_online(red, blue):
    waiting = challenges.accept(challenges.send(red, raised(), target=blue, rated=True), blue)
    assert not Battle.objects.exists()
    client_of(blue).get(waiting.get_absolute_url())
    assert challenges.accept(waiting, red).settings.rated


def test_a_team_that_has_become_illegal_is_named_only_to_its_owner(red, blue):
    team = build_team(red.account, "Gengar\n- Explosion", "Boom")
    standard = Format.objects.filter(slug="standard")
    url = challenges.send(red, standard.get(), team=f"team:{team.pk}").get_absolute_url()
    standard.update(bans=["explosion"])
    own = build_team(blue.account)
    waiting = client_of(blue).post(url, {"team": f"team:{own.pk}"}, follow=True).text
    assert "Waiting for Red" in waiting
    assert "Boom" not in waiting
    assert "“Boom” is not legal in Standard." in client_of(red).get(url).text


def test_each_link_stays_open_until_its_own_friend_comes(red, blue):
    first, second = challenges.send(red, raised()), challenges.send(red, raised())
    answer(challenges.accept(first, blue), 1, play.FORFEIT)
    assert challenges.accept(second, make_trainer("Green")).awaited == [0, 1]


def test_both_ends_are_told_when_a_challenge_replaces_another(red, blue):
    first = challenges.send(red, raised(), target=blue)
    sent = client_of(red).post(
        "/lobby/challenge/send/", {"format": "random", "to": "Blue"}, follow=True
    )
    assert "This replaces your last challenge to Blue." in sent.text
    assert "Red replaced this challenge" in client_of(blue).get(first.get_absolute_url()).text


def test_a_friend_who_comes_while_the_sender_practises_is_kept_and_the_sender_called(
    red, blue, client
):
    url, sender = challenges.send(red, raised()).get_absolute_url(), client_of(red)
    practice = start_practice(red, raised(), level="easy")
    assert "Red is in another battle." in client.get(url).text
    form = {"username": "Leaf", "password": PASSWORD, "starter": "mudkip"}
    assert "You’re in! Waiting for Red" in client.post(url, form, follow=True).text
    assert "already been accepted" in client_of(blue).post(url).text
    assert "<b>Leaf</b> accepted, and is waiting!" in sender.get(practice.get_absolute_url()).text
    assert "End your practice and battle" in sender.get(url).text

    battle = sender.post(url, {"leave_practice": ""}).url
    assert latest(practice).finished
    assert client.get(url).url == battle != practice.get_absolute_url()


def test_a_refusal_or_a_real_battle_is_not_ended_for_a_challenge(red, blue):
    practice, green = start_practice(red, raised(), level="easy"), make_trainer("Green")
    withdrawn = challenges.send(blue, raised(), target=red)
    challenges.turn_down(withdrawn, blue)
    with pytest.raises(RefusedError, match="no longer open"):
        leave_for(withdrawn, red)
    assert not latest(practice).finished
    match = leave_for(challenges.send(green, raised()), red)
    with pytest.raises(RefusedError, match="You are already in a battle"):
        leave_for(challenges.send(blue, raised()), red)
    assert not latest(match).finished


def test_a_link_that_someone_has_taken_up_cannot_be_taken_from_them(red, blue):
    link = challenges.send(red, raised())
    start_practice(red, raised(), level="easy")
    challenges.accept(link, blue)
    with pytest.raises(RefusedError, match="no longer open"):
        challenges.accept(link, make_trainer("Green"))
    assert Challenge.objects.get().challenger == blue


def test_a_decline_follows_its_sender_until_it_is_dismissed(red, blue):
    challenge, sender = challenges.send(red, raised(), target=blue), client_of(red)
    challenges.turn_down(challenge, blue)
    client_of(blue).post(f"{challenge.get_absolute_url()}dismiss/")
    assert "<b>Blue</b> declined your challenge." in sender.get("/deck/").text
    sender.post(f"{challenge.get_absolute_url()}dismiss/")
    assert "declined" not in sender.get("/deck/").text


def test_a_block_withdraws_the_blockers_own_challenge(red, blue):
    challenges.send(red, raised(), target=blue)
    blocks.block(red, blue)
    assert inbox_of(blue.account).challenges == []


def test_asking_for_a_rematch_at_the_same_moment_starts_it(committed):
    red, blue = map(make_trainer, ("Red", "Blue"))
    first = challenges.accept(challenges.send(red, raised(), target=blue), blue)
    answer(first, 0, play.FORFEIT)
    at_once(*(lambda side=side: challenges.rematch(latest(first), side) for side in (0, 1)))
    assert Battle.objects.filter(finished=None).count() == 1


def test_a_crowded_lobby_puts_your_challenges_first_and_counts_the_unlisted(red, blue, monkeypatch):
    monkeypatch.setattr("battles.lobby.listings.MOST_LISTED", 1)
    for other in (blue, make_trainer("Green"), make_trainer("Leaf")):
        presence.arrive(other.name, other)
        challenges.send(other, raised(), listed=True)
    own = challenges.send(red, raised(), listed=True)
    assert lobby_of(red).challenges == [own]
    assert "And 2 more." in client_of(red).get("/lobby/").text


def test_accepting_does_not_undo_a_change_made_to_the_account_meanwhile(red, blue, monkeypatch):
    def change_account(account, world):
        Account.objects.filter(pk=account.pk).update(password="changed")
        return blue

    url, client = challenges.send(red, raised()).get_absolute_url(), client_of(blue)
    monkeypatch.setattr(Account, "trainer_in", change_account)
    assert client.post(url).url == Battle.objects.get().get_absolute_url()
    assert Account.objects.get(username="Blue").password == "changed"


def test_a_challenge_from_another_world_names_it(db):
    blue, red_there = make_trainer("Blue", world="classic"), make_trainer("Red", world="classic")
    red_here = make_trainer("Red")
    challenges.send(make_trainer("Green"), Format.objects.get(slug="random"), target=red_here)
    challenges.send(blue, Format.objects.get(slug="classic"), target=red_there)
    home = client_of(red_there).get("/").text
    assert "Green</b> challenges you in Gen 3!" in home
    assert "Blue</b> challenges you!" in home
