"""Real sockets on a real server."""

from urllib.request import Request, urlopen

import pytest
from django.conf import settings
from websockets.exceptions import InvalidStatus

from battles.models import Battle
from battles.session.play import FORFEIT
from tests.support.players import answer, duel, latest, make_trainer, pokemon, session_of
from tests.support.sockets import watch
from tests.support.tournaments import fresh, running_event, sit_down, tables


@pytest.fixture
def pair(server):
    return make_trainer("Red"), make_trainer("Blue")


def test_a_turn_is_pushed_to_both_players_and_all_their_tabs(server, pair):
    battle = duel(*pair)
    with (
        watch(server, battle, pair[0]) as red,
        watch(server, battle, pair[0]) as tab,
        watch(server, battle, pair[1]) as blue,
    ):
        assert 'id="refusal"' not in blue.until("What will Snorlax do")
        red.answer(1, "move leer")
        tab.until("You chose <b>Leer")
        assert 'id="controls"' not in blue.until("has chosen")
        blue.answer(1, "move growl")
        for player in (red, tab, blue):
            assert "sent out" not in player.until("used Growl")


def test_the_foe_is_shown_as_away_when_their_socket_closes(server, pair):
    battle = duel(*pair)
    with watch(server, battle, pair[0]) as red:
        with watch(server, battle, pair[1]):
            assert "is away" not in red.until("is choosing")
        assert "is choosing" not in red.until("is away")


def test_bad_messages_are_answered_and_change_nothing(server, pair):
    battle = duel(*pair)
    with (
        watch(server, battle, pair[0]) as red,
        watch(server, battle, make_trainer("Green")) as green,
    ):
        for message in (
            "{",
            "[]",
            '{"decision": true, "choice": "move leer"}',
            '{"decision": 1, "choice": ["move leer"]}',
            b"\xff",
            "[" * 900,
        ):
            red.socket.send(message)
            red.until("could not be read")
        red.answer(7, "move leer")
        red.until("moved on")
        green.answer(1, "forfeit")
        green.until("Only this battle’s players")
    assert latest(battle).version == battle.version


def test_a_private_battle_refuses_other_sockets(server, pair):
    with pytest.raises(InvalidStatus, match="403"):
        watch(server, duel(*pair, private=True), make_trainer("Green"))


def test_a_choice_made_in_another_process_is_pushed(server, pair):
    battle = duel(*pair)
    with watch(server, battle, pair[0]) as red:
        red.until("What will Machamp do")
        answer(battle, 1, "forfeit")
        assert "Blue forfeited." in red.until("You won!")


def test_no_byte_sent_to_the_foe_or_a_spectator_holds_a_secret(server, pair):
    lead = pokemon(
        "blissey",
        "tackle",
        "softboiled",
        "icebeam",
        ability="swiftswim",
        item="lumberry",
        level=97,
    )
    reserve = pokemon(
        "zapdos", "drillpeck", ability="pressure", item="leftovers", nickname="Hidden Ace"
    )
    battle = duel(*pair, [[pokemon("shuckle", "wrap", "harden")], [lead, reserve]])
    Battle.objects.update(seed="the-secret-seed")
    secrets = [
        "soft-boiled",
        "softboiled",
        "ice beam",
        "icebeam",
        "swift",
        "lum berry",
        "lumberry",
    ]
    secrets += [
        "zapdos",
        "hidden ace",
        "drill",
        "pressure",
        "leftovers",
        "the-secret-seed",
        ">631",
        '"631"',
        "/631",
    ]

    def pages_of(trainer):
        headers = {"Cookie": f"{settings.SESSION_COOKIE_NAME}={session_of(trainer)}"}
        for path in ("", "replay/?at=99", "log.txt", "hints/", "teams/", "teams/?at=99"):
            request = Request(f"{server.url}/battle/{battle.pk}/{path}", headers=headers)
            try:
                with urlopen(request) as response:
                    yield response.read().decode()
            except OSError as refusal:
                yield refusal.read().decode()

    green = make_trainer("Green")
    with (
        watch(server, battle, pair[0]) as red,
        watch(server, battle, green) as spectator,
        watch(server, battle, pair[1]) as blue,
    ):
        sent = []
        for decision in (1, 2, 3):
            blue.answer(decision, "move icebeam")
            red.until("has chosen")
            sent += [*pages_of(pair[0]), *pages_of(green)]
            blue.answer(decision, "take back")
            blue.answer(decision, "move tackle")
            blue.until("You chose <b>Tackle")
            red.answer(decision, "move wrap")
            for viewer in (red, spectator, blue):
                viewer.until("used Tackle")
        blue.answer(4, "forfeit")
        for viewer in (red, spectator):
            viewer.until("Blue forfeited")
        sent += [*red.heard, *spectator.heard, *pages_of(pair[0]), *pages_of(green)]

    assert [secret for secret in secrets if secret in " ".join(sent).lower()] == []
    # The same search does find them in what their owner was sent.
    assert {"ice beam", "zapdos", "hidden ace", "/631"} <= {
        s for s in secrets if s in " ".join(blue.heard).lower()
    }


def test_a_spectator_follows_a_tournament_game_past_its_end(server):
    (match,) = tables(running_event(people=2, best_of=3))
    battle = sit_down(match)
    with watch(server, battle) as spectator:
        spectator.until("")
        answer(battle, 1, FORFEIT)
        spectator.until("leads 1–0")
        assert sit_down(fresh(match))
        spectator.until(Battle.objects.get(finished=None).pk)
