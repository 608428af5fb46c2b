import re

from playwright.sync_api import expect

from pokedex.models import Move
from tests.support.adventures import trainer_with
from tests.support.browsers import fight, sign_up
from trainers.inventory import bag
from trainers.models import Trainer
from trainers.worlds import movesets


def test_a_wild_battle_is_won_with_javascript_off(server, visit):
    trainer, _ = trainer_with("mew", 50, "aerialace")
    page = visit(server, "/adventure/", trainer=trainer, java_script_enabled=False)
    page.get_by_role("button", name="Explore Route 1", exact=True).click()
    page.get_by_role("button", name="Aerial Ace").click()
    expect(page.locator(".result")).to_contain_text(re.compile(r"You won!.*\+\d+ experience", re.S))
    page.get_by_role("button", name="Heal and go again").click()
    expect(page.get_by_role("button", name="Aerial Ace")).to_contain_text("20/20")


def test_from_sign_up_through_a_capture_the_shop_and_an_evolution_to_a_badge(server, visit):
    page = visit(server, "/signup/")
    sign_up(page, "Red", "Squirtle")
    expect(page.get_by_role("heading", name="Beat Brock")).to_be_visible()
    trainer = Trainer.objects.get()
    squirtle = trainer.pokemon.get()
    bag.add(trainer, "masterball")

    page.get_by_role("button", name="Explore").click()
    page.get_by_role("button", name="Catch").click()
    page.get_by_role("button", name="Master Ball").press("Enter")
    expect(page.locator(".result")).to_contain_text("joined your deck")

    page.get_by_role("link", name="Adventure").click()
    page.get_by_role("link", name="Shop").click()
    page.get_by_role("link", name="Medicine").click()
    page.get_by_label("How many Potion").fill("2")
    page.locator("#potion").get_by_role("button", name="Buy").click()
    expect(page.locator(".purse")).to_contain_text("₽2,400")
    expect(page.locator("#potion")).to_contain_text("You have 2")
    expect(page).to_have_url(re.compile("#potion$"))
    expect(page.get_by_text("You bought 2")).to_be_in_viewport()

    # In place of the training: a level and a move that leave Brock no chance.
    trainer.pokemon.filter(pk=squirtle.pk).update(level=35)
    squirtle.moves.filter(slot=0).update(move=Move.objects.get(world="gen3", slug="surf"))
    page.get_by_role("link", name="Home").click()
    page.get_by_role("button", name="Evolve into Wartortle").click()
    expect(page.get_by_text("Squirtle evolved into Wartortle!")).to_be_visible()

    page.get_by_role("button", name="Challenge Brock").click()
    expect(page.locator("#connection")).to_have_text("Live")
    fight(page)
    expect(page.locator(".result")).to_contain_text("You earned the Boulder Badge!")
    page.get_by_role("link", name="Onward").click()
    expect(page.get_by_role("heading", name="Beat Misty")).to_be_visible()
    expect(page.get_by_role("link", name="Mt. Moon, levels")).to_be_visible()

    page.set_viewport_size({"width": 844, "height": 390})
    page.goto("/adventure/opponent/misty/")
    expect(page.get_by_role("button", name="Fight")).to_be_in_viewport(ratio=1)
    expect(page.locator(".meeting .speech")).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("link", name="Red", exact=True)).to_be_in_viewport(ratio=1)


def test_a_question_pushed_with_the_result_is_answered_on_the_card(server, visit):
    trainer, _ = trainer_with("caterpie", 30, "aerialace")
    page = visit(server, "/adventure/?place=route1", trainer=trainer, scenes=True)
    page.get_by_role("button", name="Explore Route 1", exact=True).click()
    expect(page.locator("#connection")).to_have_text("Live")
    fight(page)
    page.get_by_role("button", name="Evolve into Metapod").click()
    scene = page.get_by_role("dialog", name="Caterpie evolved into Metapod!")
    scene.click()
    expect(scene).to_have_count(0, timeout=2000)
    expect(page.locator(".result")).to_contain_text("Evolve into Butterfree")
    expect(page.locator("#connection")).to_have_text("Live")
    expect(page.locator("#refusal")).to_contain_text("evolved into Metapod")
    expect(page.locator("#refusal img")).to_have_attribute("src", re.compile("metapod"))


def test_a_move_question_is_whole_on_a_phone(server, visit):
    trainer, mew = trainer_with("mew", 50, "aerialace", "surf", "psychic", "swift")
    movesets.offer(mew, "rage")
    page = visit(server, "/adventure/", trainer=trainer)
    page.get_by_role("button", name="Challenge Brock").first.click()
    expect(page.locator("#connection")).to_have_text("Live")
    fight(page)
    expect(page.get_by_text("You earned the Boulder Badge!")).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("button", name="Don’t learn Rage")).to_be_in_viewport(ratio=1)
    assert page.locator("#controls").evaluate("card => card.scrollHeight <= card.clientHeight")
    page.get_by_role("button", name="Don’t learn Rage").click()
    expect(page.locator(".result .speech")).to_be_visible()


def test_a_visitor_is_fighting_after_one_tap_on_a_page_that_installs(server, visit):
    page = visit(server)
    devtools = page.context.new_cdp_session(page)
    assert devtools.send("Page.getAppManifest")["errors"] == []
    faults = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    # Every browser of a test is a private one, and those install nothing.
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}

    partner = page.get_by_role("button", name="Battle now with Squirtle")
    expect(partner).to_be_in_viewport(ratio=1)
    partner.click()
    expect(page.get_by_role("button", name="Tackle")).to_be_visible()
