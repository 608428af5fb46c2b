import itertools

from playwright.sync_api import expect

from tests.support.browsers import PHONE, fight
from tests.support.players import answer, duel, latest, make_trainer, pokemon

TEAMS = [
    [pokemon("starmie", "thunderbolt", "surf"), pokemon("machamp", "crosschop", "earthquake")],
    [pokemon("gyarados", "tackle"), pokemon("golem", "tackle"), pokemon("magikarp", "tackle")],
]


def test_two_people_play_to_the_end_on_phones(server, visit):
    trainers = make_trainer("Red"), make_trainer("Blue")
    battle = duel(*trainers, TEAMS, doubles=True)
    red, blue = (visit(server, battle.get_absolute_url(), trainer=each) for each in trainers)
    expect(red.locator("#connection")).to_have_text("Live")
    plates = [each.bounding_box() for each in red.locator(".plate").all()]
    tops = sorted(each["y"] for each in plates)
    assert len(plates) == 4
    assert all(below - above >= plates[0]["height"] for above, below in itertools.pairwise(tops))
    assert red.evaluate("document.documentElement.scrollHeight") == PHONE["height"]

    red.keyboard.press("2")
    expect(red.locator(".prompt")).to_have_text("What will Machamp do?")
    expect(red.locator("#move-2 .partner")).to_contain_text("Starmie")
    red.keyboard.press("z")
    red.get_by_role("button", name="Thunderbolt").click()
    expect(red.get_by_role("button", name="Gyarados 100 % HP Super effective")).to_be_visible()
    expect(red.locator(".target", has_text="Golem")).to_contain_text("No effect")
    red.locator(".far .plate", has_text="Gyarados").click()
    red.get_by_role("button", name="Cross Chop").click()
    expect(red.locator(".prompt")).to_contain_text("at whom?")
    red.keyboard.press("2")
    expect(red.locator("#controls")).to_contain_text("You chose Thunderbolt at Gyarados and")
    assert latest(battle).choices[0] == "move thunderbolt 2a, move crosschop 2b"

    fight(red, blue)
    expect(red.locator("#headline")).to_have_text("You won!")
    red.get_by_role("link", name="Replay").click()
    red.get_by_role("link", name="Step").click()
    expect(red.locator(".fighter")).to_have_count(4)
    red.goto(f"{battle.get_absolute_url()}review/")
    expect(red.locator("svg.chart")).to_be_attached(timeout=60_000)


def test_a_mistake_is_retried_with_a_tap_on_the_field(server, visit):
    own = [pokemon("starmie", "splash", "psychic", hp=9), pokemon("magikarp", "splash", hp=1)]
    foes = [pokemon("machamp", "rockslide", hp=9), pokemon("magikarp", "splash", hp=1)]
    red = make_trainer("Red")
    battle = duel(red, make_trainer("Blue"), [own, foes], doubles=True)
    answer(battle, 0, "move splash, move splash")
    answer(battle, 1, "move rockslide, move splash")
    if not latest(battle).finished:
        answer(battle, 1, "forfeit")
    page = visit(server, f"{battle.get_absolute_url()}review/", trainer=red)
    page.get_by_role("link", name="Retry my mistakes").click(timeout=60_000)
    page.get_by_role("button", name="Psychic").click()
    page.locator(".aimable .plate", has_text="Machamp").click()
    expect(page.locator(".prompt")).to_have_text("What will Magikarp do?")


def test_without_javascript(server, visit):
    red = make_trainer("Red")
    battle = duel(red, make_trainer("Blue"), TEAMS, doubles=True)
    answer(battle, 1, "move tackle 1a, move tackle 1b")
    page = visit(server, battle.get_absolute_url(), trainer=red, java_script_enabled=False)
    for name in ("Surf", "Back", "Thunderbolt", "Gyarados", "Cross Chop", "Golem"):
        page.get_by_role("button", name=name).click()
    expect(page.locator("#log")).to_contain_text("Golem lost 80%")
