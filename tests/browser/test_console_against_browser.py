import re

import pytest
from playwright.sync_api import expect

from battles.models import Battle
from tests.battles.console.driver import make_lead
from tests.battles.console.process import Console
from tests.support.players import make_trainer, pokemon

pytestmark = pytest.mark.slow


def test_a_console_player_and_a_browser_player_fight_live(server, visit):
    red, blue = make_trainer("Red"), make_trainer("Blue")
    make_lead(red, pokemon("machamp", "leer", "brickbreak"))
    make_lead(blue, pokemon("rattata", "tackle", "growl"))
    page = visit(server, "/lobby/", trainer=blue)

    with Console("--trainer", "Red", REDIS_URL="") as console:
        console.read_until("What next?")
        expect(page.get_by_role("link", name="Challenge Red")).to_be_visible()
        console.type("versus", "challenge", "blue", "raised", "yes")
        page.get_by_role("button", name="Accept").click()
        expect(page.locator("#connection")).to_have_text("Live")
        assert re.search(r"Clock \d:\d\d", console.read_until("What will Machamp do?"))

        console.type("leer")
        console.read_until("Waiting for Blue")
        expect(page.get_by_text("has chosen")).to_be_visible()
        assert "Leer" not in page.content()
        page.get_by_role("button", name="Tackle").click()
        turn = console.read_until("What will Machamp do?")
        assert "The foe’s Rattata used Tackle!" in turn
        assert "Growl" not in turn
        expect(page.locator("#log")).to_contain_text("Machamp used Leer!")

        # A tap this soon on the same spot would be a double tap.
        page.get_by_role("button", name="Tackle").press("Enter")
        console.read_until("Blue has chosen.")
        console.type("brick break")
        assert "You won!" in console.read_until("Your rating is now")
        expect(page.locator(".result h2")).to_have_text("You lost")

        console.process.stdin.close()
        assert console.process.wait(60) == 0
    assert Battle.objects.get().winner == 0
