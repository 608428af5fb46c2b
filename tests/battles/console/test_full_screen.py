import signal
from itertools import count

import pytest
from django.contrib.auth.hashers import make_password
from playwright.sync_api import expect

from battles.lobby.matchmaking import challenges
from battles.lobby.models import Format
from battles.models import Battle
from tests.battles.console.driver import make_lead
from tests.battles.console.process import Console
from tests.battles.console.screen import CTRL_C, CTRL_D, DOWN, ENTER, ESCAPE, UP, Screen
from tests.support.players import PASSWORD, make_trainer, pokemon
from trainers.models import Account, Trainer

pytestmark = pytest.mark.process


def red_with_a_password():
    """Hashed as a server would, which the tests' own are not."""
    red = make_trainer("Red")
    Account.objects.update(password=make_password(PASSWORD, hasher="pbkdf2_sha256"))
    return red


def test_a_newcomer_wins_a_wild_battle_by_single_keys(committed):
    with Screen("--seed", "1") as game:
        game.answer("Shall we", "1")
        game.answer("your name", f"Red{ENTER}")
        game.answer("first Pokémon", f"{UP}{DOWN}{DOWN}{ENTER}")
        game.answer("nickname", ENTER)
        game.wait_for(r"(?ms)^Adventure .* Wild.*^Run .* Daily Run.*^Battle .* Versus.*^More ")
        game.press("?")
        game.answer("search a long list", " ")
        # The second key is typed before the list of places is there.
        game.answer("What next", "w1")
        for turn in count(1):
            attack = game.wait_for(rf"(?s)· Turn {turn} .*(\d) (?:Scratch|Tackle) |You won")[1]
            if not attack:
                break
            assert game.text.count("· Turn") == 1
            game.press(f"{attack} ")
        game.resize(60, 15)
        game.resize(100, 40)
        game.wait_for(r"(?m)^ {10}╭")
        game.press(CTRL_C)
        assert game.exit_status() == 0
        assert game.modes == game.first_modes
        assert game.written.rindex(b"\x1b[?1049l") > game.written.rindex(b"\x1b[?1049h")
    assert Battle.objects.get().winner == 0


def test_without_colour_a_team_is_pasted_and_a_signal_restores_the_terminal(committed):
    red = make_trainer("Red")
    with Screen("--trainer", "Red", NO_COLOR="1") as game:
        game.answer("What next", f"/teams{ENTER}")
        game.answer("Which team", "1")
        game.answer("Ctrl-D", "\x1b[200~Snorlax @ Leftovers\rAbility: Thick Fat\r- Rest\x1b[201~")
        game.answer("- Rest", CTRL_D)
        game.answer("Saved as", ESCAPE)
        for question, keys in (("What next", "s"), ("Balls", "1"), ("Poké Ball", "1")):
            game.answer(question, keys)
        game.answer("How many", ESCAPE)
        game.wait_for("Never mind")
        while "What next" not in game.text:
            game.press(ESCAPE)
        game.answer("What next", f"/look{ENTER}")
        game.answer("move, item or type", f"mudkip{ENTER}")
        game.wait_for("Marshtomp")
        game.answer("move, item or type", f"thunderbo{ENTER}")
        game.wait_for("paralyse")
        assert {cell.fg for row in game.screen.buffer.values() for cell in row.values()} == {
            "default"
        }
        game.process.send_signal(signal.SIGTERM)
        assert game.exit_status() == 0
        assert game.modes == game.first_modes
    assert Trainer.objects.get().money == red.money
    assert red.account.teams.get().drafts[0].species == "snorlax"


def test_a_remote_console_finishes_a_battle_with_a_browser_through_a_restart(
    server, visit, tmp_path
):
    red, blue = red_with_a_password(), make_trainer("Blue")
    make_lead(red, pokemon("machamp", "seismictoss"))
    make_lead(blue, pokemon("pikachu", "growl"))
    challenges.send(blue, Format.objects.get(slug="raised"), target=red)
    page = visit(server, "/lobby/", trainer=blue)
    elsewhere = {"POKEBATTLE_DATA": str(tmp_path), "DATABASE_URL": ""}
    with Screen("--server", server.url, "--trainer", "Red", **elsewhere) as game:
        game.answer("Password", f"{PASSWORD}{ENTER}")
        game.wait_for("What next")
        assert "Save" not in game.text
        game.press("v")
        game.answer("What kind of battle", f"/answer{ENTER}")
        game.answer("Whose challenge", "1")
        game.answer("Accept", "1")
        for turn in (1, 2, 3):
            game.answer("1 Seismic Toss", "1")
            game.wait_for("Waiting for Blue")
            if turn == 1:
                server.kill()
                game.wait_for("connection was lost")
                server.start()
            page.goto(Battle.objects.get().get_absolute_url())
            page.get_by_role("button", name="Growl").click()
            game.wait_for(f"Turn {turn + 1}" if turn < 3 else "Rematch")
        expect(page.locator("#headline")).to_have_text("You lost")
        assert PASSWORD.encode() not in game.written
    assert not list(tmp_path.rglob("*.sqlite3"))


@pytest.mark.parametrize(
    ("address", "password", "line"),
    [
        ("ftp://x", PASSWORD, "is no server’s address"),
        ("{url}", "wrong", "That name and password don’t match."),
    ],
)
def test_a_wrong_address_or_password_gets_one_line(server, address, password, line):
    red_with_a_password()
    with Console("--server", address.format(url=server.url), "--trainer", "Red") as console:
        console.type(password)
        assert console.read_until(line).count("\n") == 1
        assert console.process.wait(30) == 1


def test_a_script_plays_remotely_until_its_account_is_banned(server):
    red_with_a_password()
    with Console("--server", server.url, "--trainer", "Red") as console:
        console.type(PASSWORD, "versus", "practice", "random", "easy")
        console.read_until("What will")
        Account.objects.update(is_active=False)
        console.read_until("This account has been closed")
