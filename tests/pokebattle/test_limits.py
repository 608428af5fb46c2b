"""What a real server refuses, with its limits turned down."""

import json
import re
import socket
from contextlib import ExitStack, suppress
from random import Random
from select import select
from urllib.request import Request, urlopen

import pytest
from django.conf import settings
from django.urls import reverse
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from battles.runtime.sockets import MAX_MESSAGE_LENGTH, SESSION_ENDED, decode_message
from battles.session import account_removal
from pokebattle.hosting.protocols import TOO_MUCH
from tests.support.players import PASSWORD, client_of, duel, latest, make_trainer
from tests.support.servers import serving, wait_until
from tests.support.sockets import Watcher, watch

MEGABYTE = 2**20
FORM, UPLOAD = "application/x-www-form-urlencoded", "multipart/form-data; boundary=b"


@pytest.fixture(scope="module")
def shared_server(django_db_setup, tmp_path_factory):
    yield from serving(
        tmp_path_factory,
        POKEBATTLE_LIMITS="messages=20,account_sockets=3,address_sockets=6",
        POKEBATTLE_REQUEST_SECONDS="2",
        POKEBATTLE_UPLOAD_MB="4",
    )


@pytest.fixture
def wire(server):
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as connection:
        yield connection


def post_head(kind, size):
    lines = ["POST /login/ HTTP/1.1", "Host: localhost", f"Content-Type: {kind}", size, "", ""]
    return "\r\n".join(lines).encode()


def close_code(watcher):
    with pytest.raises(ConnectionClosed) as closed:
        watcher.until("a pattern that never comes")
    return closed.value.rcvd and closed.value.rcvd.code


def opens(server, path, trainer=None, kept=None):
    with ExitStack() as briefly, suppress(InvalidStatus):
        return (kept or briefly).enter_context(Watcher(server, path, trainer))
    return None


@pytest.mark.parametrize(("kind", "megabytes"), [(FORM, 2), (UPLOAD, 4)])
def test_a_large_body_is_refused_before_any_of_it_is_sent(wire, kind, megabytes):
    wire.sendall(post_head(kind, f"Content-Length: {megabytes * MEGABYTE + 1}"))
    answer = wire.makefile("rb").read()
    assert answer.startswith(b"HTTP/1.1 413")
    assert answer.endswith(b"%d MB." % megabytes)


def test_a_body_of_unstated_length_is_refused_once_it_is_too_large(wire):
    chunk = b"%x\r\n%s\r\n" % (MEGABYTE, b"x" * MEGABYTE)
    wire.sendall(post_head(FORM, "Transfer-Encoding: chunked") + 3 * chunk)
    assert wire.recv(12) == b"HTTP/1.1 413"


def test_an_upload_within_the_limit_reaches_django(wire):
    wire.sendall(post_head(UPLOAD, f"Content-Length: {4 * MEGABYTE}") + b"x" * 4 * MEGABYTE)
    assert wire.recv(12) == b"HTTP/1.1 403"  # It has no CSRF token.


@pytest.mark.parametrize("opening", [b"GET /", post_head(FORM, "Content-Length: 1000")])
def test_a_request_that_trickles_is_dropped_while_a_quiet_socket_stays(server, wire, opening):
    with watch(server, duel(make_trainer(), make_trainer("Blue"))) as quiet:
        wire.sendall(opening)
        with suppress(ConnectionError):
            for _ in range(200):
                if select([wire], [], [], 0.1)[0]:
                    assert wire.recv(100) == b""
                    break
                wire.sendall(b"x")
            else:
                pytest.fail("The server kept waiting.")
        quiet.answer(1, "move leer")
        quiet.until("Only this battle’s players")


def test_a_socket_needs_this_sites_whole_origin(server):
    battle = duel(make_trainer(), make_trainer("Blue"))
    address = f"ws://localhost:{server.port}/ws/battle/{battle.pk}/"
    with connect(address, origin=server.url, proxy=None) as welcome:
        assert "Machamp" in welcome.recv(30)
    others = ["http://localhost", f"http://localhost:{server.port + 1}", "http://[", "null", None]
    for origin in (*others, server.url.replace("http", "https"), f"{server.url}.example"):
        with (
            pytest.raises(InvalidStatus, match=r"40[03]"),
            connect(address, origin=origin, proxy=None),
        ):
            pass


def change_password(client, _):
    client.post(
        reverse("accounts:password"), {"password": PASSWORD, "new_password": PASSWORD[::-1]}
    )


ENDINGS = {
    "logging out": lambda client, _: client.post("/logout/"),
    "a new password": change_password,
    "a ban": lambda _, account: account_removal.ban(account),
    "deletion": lambda _, account: account_removal.delete_account(account),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_sockets_end_with_their_session(server, ending):
    red, blue = make_trainer(), make_trainer("Blue")
    battle, client = duel(red, blue), client_of(red)
    session = client.cookies[settings.SESSION_COOKIE_NAME].value
    with (
        Watcher(server, f"/ws/battle/{battle.pk}/", session=session) as playing,
        Watcher(server, "/ws/inbox/", session=session) as inbox,
        watch(server, battle, red) as other_device,
    ):
        for watcher in (playing, inbox, other_device):
            watcher.until("")
        ENDINGS[ending](client, red.account)
        assert close_code(playing) == close_code(inbox) == SESSION_ENDED
        if ending == "logging out":
            other_device.answer(0, "move leer")
            other_device.until("moved on")
        else:
            assert close_code(other_device) == SESSION_ENDED


def test_only_so_many_sockets_an_account_and_an_address(server):
    red = make_trainer()
    path = f"/ws/battle/{duel(red, make_trainer('Blue')).pk}/"
    with ExitStack() as kept:
        # A place comes free a moment after its socket closes, hence the waits.
        own = [wait_until(lambda: opens(server, path, red, kept)) for _ in range(3)]
        assert not opens(server, path, red)
        for _ in range(3):
            wait_until(lambda: opens(server, path, kept=kept))
        assert not opens(server, path)
        own[0].socket.close()
        wait_until(lambda: opens(server, path, red))


def test_a_flood_or_a_huge_message_closes_only_that_socket(server):
    red, blue = make_trainer(), make_trainer("Blue")
    battle = duel(red, blue)
    with watch(server, battle, blue) as calm:
        with watch(server, battle, red) as flood:
            with suppress(ConnectionClosed):
                for _ in range(1000):
                    flood.answer(0, "move leer")
            assert close_code(flood) == TOO_MUCH
        with watch(server, battle, red) as huge:
            huge.until("")
            huge.answer(1, "x" * MAX_MESSAGE_LENGTH)
            close_code(huge)
        calm.answer(1, "move growl")
        wait_until(lambda: latest(battle).choices == [None, "move growl"])


@pytest.mark.parametrize("frame", ["ping", "pong"])
def test_control_frames_count_as_messages(server, frame):
    with watch(server, duel(make_trainer(), make_trainer("Blue"))) as flood:
        with suppress(ConnectionClosed):
            for number in range(200):
                getattr(flood.socket, frame)(str(number))
        assert close_code(flood) == TOO_MUCH


def test_answers_do_not_pile_up_for_one_who_asks_without_reading(wire):
    wire.sendall(20 * b"GET /pokedex/gen3/moves/toxic/ HTTP/1.1\r\nHost: localhost\r\n\r\n")
    assert wire.makefile("rb").read().count(b"HTTP/1.1 200") == 2


def test_no_request_chooses_the_prefix_of_anyones_links(server):
    for prefix in ("/elsewhere", "/é", ""):
        page = Request(f"{server.url}/pokedex/", headers={"Daphne-Root-Path": prefix})
        with urlopen(page, timeout=60) as response:
            text = response.read().decode()
        assert 'src="/pictures/' in text
        assert "elsewhere" not in text


def test_twisted_leaves_forms_to_django(wire):
    # Twisted's own parser would answer this with a 400.
    wire.sendall(post_head("multipart/form-data", "Content-Length: 1").replace(b"login/", b"no/"))
    wire.sendall(b"x")
    assert wire.recv(12) == b"HTTP/1.1 404"


def test_only_short_and_shallow_messages_are_decoded():
    assert decode_message('{"choice": "move leer", "HEADERS": {}}')["choice"] == "move leer"
    assert decode_message("[" * 33 + "]" * 33) is None
    assert decode_message(json.dumps("x" * MAX_MESSAGE_LENGTH)) is None


def garbled(random):
    pieces = ["1:", "0:", "-1:", "٣:", "9" * 30, "move ", "say ", "switch ", "item ", "\0", "\n"]
    pieces += ["\ud800", "<script>", "%s", "{{ 7 }}", "é", ":", " ", "x" * 200]
    answer = "".join(random.choices(pieces, k=random.randint(0, 5)))
    value = random.choice([answer, answer, [answer], {"choice": answer}, 1e308, None, True])
    decision = random.choice([1, 1, "1", value])
    text = json.dumps(random.choice([{"decision": decision, "choice": value}] * 3 + [value]))
    cut = random.randrange(len(text))
    return random.choice(
        [text, text, text, text[:cut], text[cut:] + text, "[" * 2000 + text, text.encode()]
    )


def test_garbled_messages_each_get_a_refusal_and_change_nothing(server):
    red, random = make_trainer(), Random(9)
    battle = duel(red, make_trainer("Blue"))
    for _ in range(10):
        with wait_until(
            lambda: opens(server, f"/ws/battle/{battle.pk}/", red, ExitStack())
        ) as player:
            for _ in range(19):
                player.socket.send(garbled(random))
                player.until("could not be read|isn’t one of|moved on|can’t say|phrase")
    assert latest(battle).version == battle.version


def test_the_answer_to_head_has_no_body_however_long_the_page(wire):
    wire.sendall(b"HEAD /pokedex/gen3/moves/toxic/ HTTP/1.0\r\nHost: localhost\r\n\r\n")
    head, _, body = wire.makefile("rb").read().partition(b"\r\n\r\n")
    assert int(re.search(rb"Content-Length: (\d+)", head)[1]) > 2**16
    assert body == b""
