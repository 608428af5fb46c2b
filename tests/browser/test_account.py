import re

import pytest
from playwright.sync_api import expect

from tests.support.adventures import give
from tests.support.browsers import PHONE, double_tap, sign_up
from tests.support.players import PASSWORD, duel, make_trainer, play_out
from trainers.inventory import bag
from trainers.models import Account, Trainer
from trainers.saves import write_save

pytestmark = pytest.mark.slow


def test_a_player_changes_their_password_stays_logged_in_and_then_leaves(server, visit):
    page = visit(server, "/signup/")
    sign_up(page, "Red")
    page.wait_for_url(lambda url: "starter" not in url)
    # Each form is sent with the page's socket open, which the change itself then closes.
    with page.expect_websocket():
        page.goto("/account/password/")
    page.get_by_label("Your password").fill(PASSWORD)
    page.get_by_label("New password").fill(PASSWORD[::-1])
    page.get_by_role("button", name="Change the password").click()
    expect(page.get_by_text("Your password is changed")).to_be_visible(timeout=30_000)
    with page.expect_websocket():
        page.get_by_role("link", name="Delete your account").click()
    page.get_by_label("Your password").fill(PASSWORD[::-1])
    page.get_by_role("button", name="Delete Red for good").click()
    expect(page.get_by_text("Your account is deleted")).to_be_visible(timeout=30_000)
    assert not Account.objects.exists()


def test_a_second_tap_on_a_slow_line_gives_the_first_answer(server, visit):
    page = visit(server, "/signup/")
    page.get_by_label("Name", exact=True).fill("Red")
    page.get_by_label("Password").fill(PASSWORD)
    double_tap(page.get_by_role("button", name="Sign up"))
    page.get_by_text("Charmander").click()
    page.get_by_role("button", name="Start the adventure").click()
    page.wait_for_url(lambda url: "starter" not in url)
    Trainer.objects.update(money=5000)
    red = Trainer.objects.get()
    bag.add(red, "potion", 3)
    save, potions = write_save(red), bag.counts(red)["potion"]

    page.goto("/bag/potion/")
    double_tap(page.get_by_role("button", name="Sell"))
    expect(page.locator("main > .notice")).to_have_text([re.compile("sold")])
    assert bag.counts(red)["potion"] == potions - 1
    page.goto("/shop/?pocket=Medicine")
    double_tap(page.locator("#potion").get_by_role("button", name="Buy"))
    expect(page.locator("main > .notice")).to_have_text([re.compile("bought")])
    assert bag.counts(red)["potion"] == potions

    page.goto("/saves/")
    file = {"name": "red.json", "mimeType": "application/json", "buffer": save.encode()}
    page.locator("[name=save]").set_input_files(file)
    page.locator("form:has([name=save]) button").click()
    page.wait_for_url(re.compile(r"/saves/\d+/"))
    double_tap(page.get_by_role("button", name="Load it"))
    expect(page.locator("main > .notice")).to_have_text([re.compile("The save is loaded")])
    assert red.kept_saves.count() == 1


def test_reordering_the_deck_comes_back_to_the_pokemon_that_moved(server, visit):
    red = make_trainer()
    for species in ("abra", "mew", "onix", "zubat", "ditto"):
        give(red, species, 5)
    page = visit(server, "/deck/", trainer=red, java_script_enabled=False)
    with page.expect_navigation():
        page.get_by_role("button", name="Move Ditto up").click()
    expect(page.get_by_role("button", name="Move Ditto down")).to_be_enabled()
    expect(page.get_by_role("button", name="Move Ditto up")).to_be_in_viewport()


def test_the_widest_names_fit_a_phone(server, visit):
    wide, foe = make_trainer("W" * 20), make_trainer("M" * 20)
    battle = play_out(duel(wide, foe)).get_absolute_url()
    page = visit(server, "/healthz", trainer=wide)
    for path in ("/", f"/trainer/{foe.pk}/", "/account/delete/", f"{battle}review/"):
        page.goto(path)
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"], path
