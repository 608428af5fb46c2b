import re

from playwright.sync_api import expect

from battles.models import Battle
from tests.support.browsers import fight, sign_up


def test_two_newcomers_sign_up_and_fight_to_the_end(server, visit):
    red, blue = visit(server), visit(server)
    sign_up(red, "Red", "Charmander")
    sign_up(blue, "<i>Blue</i>", "Squirtle")

    red.goto("/lobby/")
    red.get_by_role("link", name="Challenge <i>Blue</i>").click()
    red.get_by_role("button", name="Send the challenge").click()
    expect(blue).to_have_title(re.compile("A challenge!"))
    blue.get_by_role("button", name="Accept").click()

    for page in (red, blue):
        expect(page.locator("#connection")).to_have_text("Live")
    expect(red.locator("#log")).to_contain_text("<i>Blue</i> sent out Squirtle!")
    expect(red.locator(".far .hp")).to_have_text("100%")
    expect(red.locator(".near .hp")).to_have_text(re.compile(r"\d+/\d+"))
    fight(red, blue)

    headlines = [page.locator(".result h2").inner_text() for page in (red, blue)]
    assert headlines[Battle.objects.get().winner] == "You won!"
    assert sorted(headlines) == ["You lost", "You won!"]
