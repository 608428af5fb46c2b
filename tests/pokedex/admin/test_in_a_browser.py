import re

import pytest
from playwright.sync_api import expect

from tests.pokedex.rows import picture_bytes
from tests.support.browsers import sign_up
from tests.support.players import PASSWORD

DESKTOP = {"width": 1280, "height": 800}


def pick(page, field, text):
    """Chooses from an autocomplete."""
    page.locator(f"#id_{field} + .select2").click()
    page.keyboard.type(text)
    page.locator(".select2-results").get_by_role("option", name=text, exact=True).click()


def save(page):
    page.get_by_role("button", name="Save", exact=True).first.click()
    expect(page.locator(".messagelist .success")).to_contain_text("was added")


@pytest.mark.slow
def test_a_host_makes_a_move_and_a_species_and_a_player_fights_with_them(own_server, visit):
    host = visit(own_server, re.search(r"/setup/\S+", own_server.output)[0], viewport=DESKTOP)
    host.get_by_label("Name", exact=True).fill("Oak")
    host.get_by_label("Password").fill(PASSWORD)
    host.get_by_label("Password").press("Enter")
    host.wait_for_url(lambda url: "/setup/" not in url)

    host.goto("/admin/pokedex/move/add/")
    host.get_by_label("Name").fill("Flame Song")
    host.locator("#id_type").select_option(label="Fire")
    host.locator("#id_gen3-0-power").fill("20")
    host.locator("#id_gen3-0-pp").fill("15")
    host.get_by_text("Add another Effect").click()
    host.locator("#id_effects-0-condition").select_option(label="Burn")
    save(host)

    host.goto("/admin/pokedex/species/add/")
    host.locator("#id_name").fill("Emberbird")
    host.locator("#id_types_1").select_option(label="Fire")
    host.get_by_label("Starter").check()
    upload = {"name": "bird.png", "mimeType": "image/png", "buffer": picture_bytes(size=(41, 30))}
    host.get_by_label("Upload a picture").set_input_files(upload)
    host.get_by_text("Add another Learned move").click()
    pick(host, "learnset-0-move", "Flame Song")
    save(host)

    red = visit(own_server, "/pokedex/")
    red.get_by_role("searchbox").press_sequentially("emberb")
    expect(red.locator("#found")).to_have_text("1 found")
    expect(red.locator(".dex-card img")).to_have_js_property("naturalWidth", 41)

    red.goto("/")
    sign_up(red, "Red", "Emberbird")
    blue = visit(own_server)
    sign_up(blue, "Blue", "Squirtle")
    red.goto("/lobby/?format=raised")
    red.get_by_role("link", name="Challenge Blue").click()
    red.get_by_role("button", name="Send the challenge").click()
    blue.get_by_role("button", name="Accept").click()
    red.get_by_role("button", name="Flame Song").click()
    blue.get_by_role("button", name="Tail Whip").click()
    expect(red.locator("#log")).to_contain_text("Emberbird used Flame Song")
    expect(red.locator("#log")).to_contain_text("burn")
