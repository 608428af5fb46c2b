import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.browsers import fight
from tests.support.computers import against, between
from tests.support.players import answer, latest, make_trainer
from tests.support.servers import wait_until
from tests.support.teams import RENTAL


def test_a_battle_against_hard_with_hints_and_then_its_review(server, visit):
    trainer = make_trainer("Red")
    page = visit(server, against(trainer, "hard").get_absolute_url(), trainer=trainer)
    expect(page.locator(".status")).to_contain_text("Hard (computer)")
    expect(page.locator("#connection")).to_have_text("Live")
    page.keyboard.press("h")
    expect(page.get_by_role("row", name="Cross Chop").first).to_contain_text(
        re.compile(r"×2.*\d+–\d+%", re.S)
    )
    page.keyboard.press("Escape")
    fight(page)

    page.get_by_role("link", name="Review this battle").click()
    expect(page.get_by_role("img", name="Your chance of winning went from")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.get_by_role("link", name="Watch turn").first.click()
    expect(page).to_have_title(re.compile("Replay"))


def test_practice_without_javascript_from_a_paste_to_its_sets(server, visit):
    page = visit(server, "/lobby/", trainer=make_trainer("Red"), java_script_enabled=False)
    page.get_by_text("More formats").click()
    page.get_by_role("button", name="UU", exact=True).click()
    page.get_by_label("The computer’s team", exact=True).select_option("paste")
    page.get_by_label("as text").fill("Gengar @ Magnet\n- Thunderbolt")
    page.get_by_role("button", name="Easy").click()
    expect(page.get_by_role("alert")).to_contain_text("Line 1: Gengar is in the OU tier")
    page.get_by_role("button", name="OU", exact=True).click()
    page.get_by_label("Your team").select_option(RENTAL)
    page.get_by_role("button", name="Easy").click()

    page.get_by_role("button", name="Hints").click()
    page.get_by_role("link", name="Show the hints").click()
    expect(page.get_by_role("row", name="Drill Peck").first).to_be_visible()
    page.get_by_role("link", name="Back to the battle").click()
    expect(page.locator("#move-1")).to_be_visible()

    page.get_by_role("button", name="Forfeit", exact=True).click()
    page.get_by_role("button", name="Yes, forfeit").click()
    page.get_by_role("button", name="See its sets").click()
    expect(page.get_by_text("Magnet · Levitate")).to_be_visible()


def test_the_server_plays_a_battle_between_computers(server):
    battle = between("hard", "easy")
    wait_until(lambda: latest(battle).finished, 90)


def children_of(process):
    lists = Path(f"/proc/{process.pid}/task").glob("*/children")
    return [Path("/proc", pid) for each in lists for pid in each.read_text().split()]


def has_ended(child):
    try:
        return "zombie" in (child / "status").read_text()
    except OSError:
        return True


@pytest.mark.skipif(not Path("/proc/thread-self/children").exists(), reason="needs Linux's /proc")
def test_a_killed_server_takes_its_workers_along_and_strands_no_battle(server):
    battle = against(make_trainer("Red"), "hard")
    wait_until(lambda: latest(battle).awaited == [0])
    workers = children_of(server.process)
    assert workers

    answer(battle, 0, "move leer")
    server.kill()
    wait_until(lambda: all(map(has_ended, workers)))
    server.start()
    wait_until(lambda: latest(battle).decision == 2 and 1 not in latest(battle).awaited)


def test_the_calculator_follows_each_change_and_its_address_leads_back(server, visit):
    page = visit(server, "/calculator/?a-species=tyranitar&b-species=mew")
    line = page.get_by_label("The result, in a line")
    page.get_by_role("button", name="Choice Band").first.click()
    expect(line).to_have_value(re.compile("Choice Band Tyranitar"))
    page.get_by_label("Second Pokémon").fill("zapdos")
    page.keyboard.press("Enter")
    expect(line).to_have_value(re.compile("Rock Slide vs.*Zapdos"))
    defence = page.locator("#b-details").get_by_label("Defence EVs", exact=True)
    defence.fill("100")
    expect(line).to_have_value(re.compile("100 Def Zapdos"))
    expect(defence).to_be_focused()

    plain = visit(server, page.url.removeprefix(server.url), java_script_enabled=False)
    expect(plain.locator("#line")).to_have_value(line.input_value())
    plain.get_by_label("Weather").select_option("rain")
    plain.get_by_role("button", name="Calculate").click()
    expect(plain.locator("#results")).to_contain_text("Rain")
