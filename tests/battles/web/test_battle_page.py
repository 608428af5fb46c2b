import pytest
from django.test import Client

from battles.engine.gen3 import Gen3Ruleset
from battles.session import play
from tests.support.players import answer, client_of, duel, latest, make_trainer, play_out, pokemon


@pytest.fixture
def pair(db):
    return make_trainer("Red"), make_trainer("<b>Blue</b>")


def post(client, battle, answer, **extra):
    decision, _, choice = answer.partition(":")
    fields = {"decision": decision, "choice": choice, "seen": 1}
    return client.post(f"/battle/{battle.pk}/choose/", fields, **extra)


def test_a_form_post_chooses_and_the_page_then_waits(pair):
    battle = duel(*pair)
    page = post(client_of(pair[0]), battle, "1:move leer", follow=True).text
    assert "You chose <b>Leer</b>" in page
    assert 'http-equiv="refresh"' in page
    assert "has chosen" in client_of(pair[1]).get(battle.get_absolute_url()).text


def test_an_htmx_post_answers_with_only_the_new_lines(pair):
    battle = duel(*pair)
    answer(battle, 1, "move growl")
    fragment = post(client_of(pair[0]), battle, "1:move leer", headers={"HX-Request": "true"}).text
    assert "Machamp used Leer!" in fragment
    assert "Go, Machamp!" not in fragment
    assert "<html" not in fragment


@pytest.mark.parametrize(
    "malformed",
    ["", "move leer", "x:move leer", "-1:move leer", "1:", "1:" + "a" * 999, "١:move leer"],
)
def test_a_malformed_choice_gets_a_clear_answer(pair, malformed):
    battle = duel(*pair)
    assert "could not be read" in post(client_of(pair[0]), battle, malformed, follow=True).text
    assert latest(battle).version == battle.version


def test_only_the_players_may_choose(pair):
    battle = duel(*pair)
    for client in (Client(), client_of(make_trainer("Green"))):
        response = post(client, battle, "1:forfeit")
        assert (response.status_code, "Only this battle’s players" in response.text) == (403, True)
        assert "You are watching" in client.get(battle.get_absolute_url()).text
    assert latest(battle).version == battle.version


@pytest.mark.parametrize("page", ["", "replay/", "log.txt"])
def test_a_private_battle_is_closed_to_all_but_its_players(pair, page):
    url = play_out(duel(*pair, private=True)).get_absolute_url() + page
    clients = Client(), client_of(make_trainer("Green")), *map(client_of, pair)
    assert [client.get(url).status_code for client in clients] == [404, 404, 200, 200]


@pytest.mark.parametrize("page", ["", "replay/?at=9"])
def test_names_stay_text(pair, page):
    named = pokemon("snorlax", "tackle", nickname='"><script>{who}')
    battle = play_out(duel(*pair, [[pokemon("machamp", "crosschop")], [named]]))
    text = client_of(pair[0]).get(battle.get_absolute_url() + page).text
    assert "&lt;b&gt;Blue&lt;/b&gt; sent out &#34;&gt;&lt;script&gt;{who} (Snorlax)!" in text
    assert "<b>Blue" not in text
    assert "<script>{" not in text


def test_a_replay_jumps_swaps_and_downloads_without_the_engine(pair, client, monkeypatch):
    battle = duel(*pair)
    answer(battle, 0, "move leer")
    answer(battle, 1, "move growl")
    play_out(battle)
    for method in ("load", "step", "view"):
        monkeypatch.delattr(Gen3Ruleset, method)

    def replay(query):
        return client.get(f"/battle/{battle.pk}/replay/?{query}")

    assert "used Leer" not in replay("turn=1").text
    assert "Red’s Machamp used Leer!" in replay("turn=2").text
    assert "Cross Chop" not in replay("turn=2").text
    assert "Red won the battle!" in replay("at=99999").text
    assert "/back/machamp" in replay("side=1").text
    assert "/back/snorlax" in replay("side=2").text
    assert replay("at=x&turn=-1&side=9").status_code == 200
    assert client.get(f"/battle/{battle.pk}/log.txt").text.endswith("Red won the battle!\n")


def test_a_preset_phrase_reaches_the_foe_and_nothing_else_does(pair):
    battle, red = duel(*pair), client_of(pair[0])
    assert "isn’t one of the phrases" in post(red, battle, "0:say <rude>", follow=True).text
    post(red, battle, "0:say Good luck!")
    assert "Wait a moment" in post(red, battle, "0:say Ouch!", follow=True).text
    assert 'role="alert">Good luck!</q>' in client_of(pair[1]).get(battle.get_absolute_url()).text


def test_a_battle_that_cannot_be_shown_can_still_be_ended(pair, monkeypatch):
    battle, red = duel(*pair), client_of(pair[0])
    monkeypatch.setattr(Gen3Ruleset, "load", lambda *_: 1 / 0)
    assert "End it without a result" in red.get(battle.get_absolute_url()).text
    assert "No result" in post(red, battle, f"0:{play.ABANDON}", follow=True).text


def test_the_admin_ends_a_battle_and_never_sees_its_secrets(pair, admin_client):
    battle = duel(*pair)
    page = admin_client.get(f"/admin/battles/battle/{battle.pk}/change/").text
    assert "Red" in page
    assert "crosschop" not in page
    admin_client.post(
        "/admin/battles/battle/", {"action": "abandon", "_selected_action": battle.pk}
    )
    assert latest(battle).ending == "abandoned"
