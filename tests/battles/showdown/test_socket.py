"""The protocol's edges, with a bare client."""

import json
import re
from urllib.parse import urlencode
from urllib.request import urlopen

import pytest
from websockets.exceptions import ConnectionClosed

from battles.lobby.matchmaking import challenges
from battles.lobby.models import Challenge, Format
from battles.models import Battle
from battles.session.account_removal import ban
from tests.support.bots import BareBot
from tests.support.players import PASSWORD, make_trainer, session_of
from tests.support.servers import wait_until
from trainers.accounts import bots
from trainers.models import Bot

SERVE_OPTIONS = ["--open-bots"]
TRAPPER = "Dugtrio|||arenatrap|growl,scratch|||||||"
PREY = "A|Snorlax||thickfat|tackle,hiddenpower|||||||"
PREY += "]B|Machamp||guts|leer|||||||]C|Onix||sturdy|harden|||||||"


def paired(server, teams=(PREY, TRAPPER)):
    one, two = BareBot(server, "One"), BareBot(server, "Two")
    for bot, team in zip((one, two), teams, strict=True):
        bot.say(f"/utm {team}")
    one.say("/challenge two, open")
    two.hear("|pm| One| Two|/challenge gen3open|gen3open|")
    two.say("/accept one")
    for bot in (one, two):
        bot.hear("|request|")
    return one, two


def log_in(server, name, token):
    bot = BareBot(server)
    form = urlencode({"act": "login", "name": name, "pass": token, "challstr": bot.challstr})
    with urlopen(f"{server.url}/action.php", form.encode()) as answer:
        bot.assertion = json.loads(answer.read()[1:])["assertion"]
    bot.say(f"/trn {name},0,{bot.assertion}")
    return bot


def names(bot):
    return [each["ident"][4:] for each in bot.request["side"]["pokemon"]]


def test_a_token_logs_in_once_a_connection_until_it_is_revoked(server):
    owner = make_trainer("Bill").account
    made, token = bots.create_bot(owner, "Sparky")
    assert token not in str(Bot.objects.values())
    bot = log_in(server, "sparky", token)
    bot.hear("|updateuser| sparky|1")
    for name, password in [("Sparky", "wrong"), ("Bill", PASSWORD), ("\0", token)]:
        assert "not a bot’s name and token" in log_in(server, name, password).hear("|nametaken|")
    assert "expired" in BareBot(server).ask(f"/trn Sparky,0,{bot.assertion}", "|nametaken|")
    bots.revoke_token(made)
    with pytest.raises(ConnectionClosed):
        bot.hear("never")
    log_in(server, "Sparky", token).hear("|nametaken|")
    again = log_in(server, "Sparky", bots.renew_token(made))
    again.hear("|updateuser| Sparky|1")
    ban(owner)
    with pytest.raises(ConnectionClosed):
        again.hear("never")


def test_only_an_unclaimed_name_from_a_local_program_needs_no_token(server):
    red = make_trainer("Red")
    bots.create_bot(red.account, "Sparky")
    cookie = {"Cookie": f"sessionid={session_of(red)}"}
    for name, options in [
        ("Red", {"additional_headers": cookie}),
        ("Sparky", {}),
        ("Computer Easy", {}),
        ("Free", {"origin": server.url}),
        ("Free", {"additional_headers": {"X-Forwarded-For": "127.0.0.1"}}),
    ]:
        bot = BareBot(server, **options)
        bot.ask(f"/trn {name},0,", "|nametaken|")
        bot.ask("/search gen3randombattle", "|popup|Log in first")
    assert Bot.objects.count() == 1


def test_a_switch_reorders_the_team_and_the_foe_sees_only_percentages(server):
    one, two = paired(server, (PREY, TRAPPER.replace("arenatrap", "sandveil")))
    assert one.request["active"][0]["moves"][1]["move"] == "Hidden Power Dark 70"
    assert one.request["active"][0]["maybeTrapped"]
    one.say(f"/choose switch 3|{one.request['rqid']}", one.room)
    seen_by_two, seen_by_one = two.ask("/choose move scratch", "|turn|2"), one.hear("|turn|2")
    assert names(one) == ["C", "B", "A"]
    assert "|switch|p1a: C|Onix" in seen_by_two
    assert re.findall(r"\|-damage\|p1a: C\|\d+/(\d+)", seen_by_one + seen_by_two) == ["211", "100"]
    assert not any(secret in seen_by_two for secret in ("harden", "Machamp"))
    one.say("/switch 2", one.room)
    two.say("/move 1", two.room)
    one.hear("|turn|3")
    assert names(one) == ["B", "C", "A"]


def test_a_hidden_trap_is_an_unavailable_choice(server):
    one, _ = paired(server)
    assert "trapped" not in one.request["active"][0]
    one.ask("/choose switch 2", "|error|[Unavailable choice] Can't switch")
    assert (one.request["update"], one.request["active"][0]["trapped"]) == (True, True)
    one.ask("/choose switch 2", "|error|[Invalid choice] Can't switch")


def test_bad_commands_get_an_error_and_change_nothing(server):
    one, _ = paired(server)
    before = Battle.objects.values().get()
    for text in (
        "",
        "move",
        "move 9",
        "move ²",
        "switch 1",
        "switch \0",
        "move 1, move 1",
        "move 1|99",
    ):
        one.ask(f"/choose {text}", "|error|[Invalid choice]")
    one.ask("/undo", "|error|[Invalid choice]")
    one.ask("/dance", '|error|The command "/dance" does not exist.')
    one.room = ""
    one.ask("/dance", "|/error The command")
    one.ask("/forfeit", "|/error /forfeit is for a battle")
    one.ask("/join battle-gen3ou-\0", "|noinit|")
    for text in (
        "/challenge",
        "/challenge \0, random",
        "/search gen9ou",
        "/search raised",
        "/accept x",
        "/tour join \0",
    ):
        one.ask(text, "|popup|")
    one.say("/utm Mewtwo|||pressure|psychic|||||||")
    assert "Mewtwo" in one.ask("/challenge Two, gen3ou", "|popup|")
    one.socket.send(b"\xff")
    one.hear("|popup|A message is")
    assert Battle.objects.values().get() == before
    assert not Challenge.objects.filter(state="open").exists()


def test_a_choice_is_replaced_or_undone_and_a_timer_started_and_a_forfeit_ends_it(server):
    one, two = paired(server)

    def chosen():
        return Battle.objects.get().choices[0]

    for text, choice in [
        ("/move 1", "move tackle"),
        ("/move 2", "move hiddenpower"),
        ("/undo", None),
    ]:
        one.say(text, one.room)
        wait_until(lambda choice=choice: chosen() == choice)
    one.say("/timer on", one.room)
    two.hear("|inactive|Battle timer is ON")
    one.ask("/leave", "|deinit")
    one.say(f"/join {one.room}")
    one.hear("|request|")
    watcher = BareBot(server, "Watcher")
    assert "|request|" not in watcher.ask(f"/join {one.room}", "|init|battle")
    watcher.ask("/forfeit", "|error|Only this battle")
    one.say("/forfeit", one.room)
    for bot in (one, two, watcher):
        bot.hear("|win|Two")


def test_a_bot_is_back_in_its_battle_after_a_restart(server):
    one, two = paired(server)
    one.say("/move 1", one.room)
    two.ask("/move 1", "|turn|2")
    two.say("/move 1", two.room)
    wait_until(lambda: Battle.objects.get().choices[1])
    server.kill()
    server.start(*SERVE_OPTIONS)
    back = BareBot(server, "One")
    assert "|turn|1\n" in back.hear("|turn|2")
    assert back.room == one.room
    back.ask(f"/choose move 1|{back.request['rqid']}", "|move|p1a: A|Tackle")


def test_a_name_cannot_forge_a_line(server):
    bot, person = BareBot(server, "One"), make_trainer("a|win|b vs. c")
    challenges.send(
        person, Format.objects.get(slug="random"), target=bots.trainer_of(Bot.objects.get())
    )
    bot.hear("|pm| a¦win¦b vs c| One|/challenge gen3randombattle|")
    assert "|title|a¦win¦b vs c vs. One\n" in bot.ask("/accept awinbvsc", "|init|")
