import pytest
from playwright.sync_api import expect

from tests.support.browsers import fight
from tests.support.players import make_trainer
from tests.support.small_worlds import reshape
from trainers.collection.starters import starters_of
from trainers.models import Trainer

pytestmark = pytest.mark.slow


def enter(server, visit, name, *starters):
    """From Gen 3's home page to that of another world."""
    page = visit(server, trainer=make_trainer())
    page.get_by_text("Change world").click()
    page.get_by_role("button", name=f"Start {name}").click()
    for starter in starters:
        page.get_by_label(starter).check()
    page.get_by_role("button", name="Start the adventure").click()
    expect(page.get_by_role("heading", name="Hello, Red")).to_be_visible()
    return page, Trainer.objects.exclude(world="gen3").get()


def win(page):
    expect(page.locator("#connection")).to_have_text("Live")
    fight(page)
    expect(page.locator(".result")).to_contain_text("You won!")


def test_classic_from_the_starter_to_brock(server, visit):
    page, trainer = enter(server, visit, "Classic", "Squirtle")
    page.get_by_role("link", name="Stats").click()
    expect(page.get_by_role("row", name="Sp. Def")).to_be_visible()
    # Training may offer a foe of its own level, so only effort makes the win certain.
    reshape(trainer, level=60, evs={"hp": 50_000, "atk": 50_000})
    page.get_by_role("link", name="Home").click()
    page.get_by_role("button", name="Train").click()
    page.get_by_role("button", name="Fight").click()
    win(page)
    page.get_by_role("link", name="Adventure").click()
    page.get_by_role("link", name="Leader", exact=True).click()
    expect(page.locator(".foe")).to_contain_text("Onix")
    page.get_by_role("button", name="Fight").click()
    win(page)
    expect(page.locator(".result")).to_contain_text("Congratulations")
    page.get_by_role("link", name="Onward").click()
    expect(page.get_by_role("heading", name="You have won the game!")).to_be_visible()


def test_elemental_from_three_starters_to_a_win_that_pays_them_all(server, visit):
    starters = [each.name for each in starters_of("elemental")[:3]]
    page, trainer = enter(server, visit, "Elemental", *starters)
    reshape(trainer, level=5, life=100_000, energy=100_000)
    page.get_by_role("button", name="Go into the wild").click()
    expect(page.get_by_role("progressbar", name="Energy")).to_have_count(2)
    win(page)
    expect(page.locator(".gains li")).to_have_count(3)


def test_supemon_from_the_wild_through_the_shop_to_a_save(server, visit, tmp_path):
    page, trainer = enter(server, visit, "Supémon", "Supmander")
    reshape(trainer, max_hp=500, attack=50)
    page.get_by_role("button", name="Go into the wild").click()
    win(page)
    expect(page.locator(".result")).to_contain_text("Supcoins")
    page.get_by_role("link", name="Adventure").click()
    page.get_by_role("link", name="Saves").click()
    purse = page.locator(".purse").text_content()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download a save").click()
    download.value.save_as(tmp_path / "save.json")

    page.get_by_role("link", name="Shop").click()
    page.locator("#potion").get_by_role("button", name="Buy").click()
    expect(page.locator("#potion")).to_contain_text("You have 1")
    page.get_by_role("link", name="Saves").click()
    page.get_by_label("Save file").set_input_files(tmp_path / "save.json")
    page.get_by_role("button", name="Check it").click()
    page.get_by_role("button", name="Load it").click()
    expect(page.get_by_text("The save is loaded")).to_be_visible()
    expect(page.locator(".purse")).to_have_text(purse)


def test_a_level_100_supemons_hp_stays_inside_its_card(server, visit):
    trainer = make_trainer(world="supemon")
    reshape(trainer, level=100, max_hp=2_136_802_351_039)
    for path in ("/", f"/deck/{trainer.pokemon.get().pk}/"):
        summary = visit(server, path, trainer=trainer).locator(".pokemon > .stack")
        assert summary.evaluate("box => box.scrollWidth <= box.clientWidth"), path
