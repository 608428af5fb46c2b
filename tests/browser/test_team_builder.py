import re

import pytest
from django.template.loader import render_to_string
from playwright.sync_api import expect

from battles.models import Battle
from common.database.outages import AWAY
from tests.support.browsers import double_tap
from tests.support.players import make_trainer
from trainers.models import BuiltTeam

pytestmark = pytest.mark.slow


def test_a_team_is_built_with_live_stats_and_taken_into_battle(server, visit):
    page = visit(server, "/teams/", trainer=make_trainer())
    page.get_by_role("button", name="New team").click()
    page.wait_for_url("**/add/")
    held_up = render_to_string("503.html", {"outage": AWAY})
    page.route("**/add/?*", lambda route: route.fulfill(status=503, body=held_up), times=1)
    page.get_by_label("Search by name").fill("electric")
    expect(page.get_by_role("alert")).to_contain_text(AWAY)
    page.get_by_label("Search by name").fill("electric, volt absorb, baton pass")
    expect(page.locator("#count")).to_have_text("1 found.")
    expect(page.get_by_role("alert")).to_have_count(0)
    page.locator("[name=species]").click()
    page.wait_for_url("**/pokemon/0/")

    page.get_by_label("Move 1").fill("Thunderblot")
    expect(page.locator("#faults")).to_contain_text("Did you mean Thunderbolt?")
    page.get_by_label("Move 1").fill("Thunderbolt")
    page.get_by_label("Move 2").fill("Hidden Power")
    page.get_by_text("Stats", exact=True).click()
    page.get_by_role("button", name="Raise Speed").click()
    expect(page.get_by_label("Nature")).to_have_value("timid")
    page.get_by_label("Slide HP").press("End")
    page.get_by_label("Slide Sp. Atk").press("End")
    page.get_by_label("Slide Speed").press("End")
    expect(page.get_by_label("Speed EVs")).to_have_value("4")
    page.get_by_label("HP EVs").fill("0")
    expect(page.get_by_label("Slide HP")).to_have_value("0")
    page.get_by_label("Speed EVs").fill("252")
    expect(page.locator("#stat-spe")).to_have_text("394+")
    expect(page.get_by_label("Speed EVs")).to_be_focused()
    page.get_by_label("Set the IVs").select_option("ice")
    expect(page.get_by_label("Attack IV")).to_have_value("30")
    expect(page.locator("#move1-note")).to_contain_text("Ice · special · 70 power")
    page.get_by_label("Speed EVs").press("Enter")

    page.get_by_role("button", name="Export").click()
    assert "- Hidden Power [Ice]" in page.locator("#export-text").input_value()
    page.keyboard.press("Escape")
    page.get_by_role("link", name="Battle in OU").click()
    page.get_by_role("button", name="Easy").click()
    expect(page.locator("#log")).to_contain_text("Jolteon")


def apply_a_set_and_change_a_move(page, named, dropped, learned):
    page.locator("#sets").get_by_role("button", name=named).click()
    expect(page.locator("#sets [aria-pressed=true]")).to_contain_text(named)
    page.get_by_label("Find a move").fill(learned)
    page.get_by_label("Find a move").press("Enter")
    expect(page.locator("#move-rows tr")).to_have_count(1)
    page.get_by_role("button", name=learned).click()
    page.locator(".in-place").get_by_role("button", name=dropped).click()
    expect(page.locator("#faults")).to_contain_text(learned)
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator("#set-2")).to_contain_text(learned)


def test_a_team_is_built_from_sets_in_eight_taps_and_played_in_ou(server, visit):
    red = make_trainer()
    page = visit(server, "/teams/", trainer=red)
    page.get_by_role("button", name="New team").click()
    for count in range(6):
        expect(page.locator("#line-up img")).to_have_count(count)
        page.locator("[name=set]:enabled").first.click()
        if count == 2:
            # The list stays where it was.
            expect(page.locator(".taken")).to_have_count(3)
            expect(page.locator(".taken").last).to_be_in_viewport()
    page.get_by_role("button", name="Easy").click()
    expect(page.locator("#log")).to_contain_text("Tyranitar")
    page.locator("#controls").get_by_role("button", name="Dragon Dance").click()
    # The foe's team is drawn by chance, and some leads end the turn with a knockout.
    expect(page.locator("#log")).to_contain_text(re.compile("Turn 2|Tyranitar fainted"))
    if "Turn 2" not in page.locator("#log").text_content():
        page.locator("#controls").get_by_role("button", name="Skarmory").click()
    expect(page.locator("#log")).to_contain_text("Turn 2")
    assert Battle.objects.get().settings.format == "gen3ou"

    skarmory = f"{BuiltTeam.objects.get().get_absolute_url()}pokemon/2/"
    page.goto(skarmory)
    apply_a_set_and_change_a_move(page, "Taunt", "Spikes", "Steel Wing")
    plain = visit(server, skarmory, trainer=red, java_script_enabled=False)
    apply_a_set_and_change_a_move(plain, "Taunt", "Spikes", "Air Cutter")


def test_a_paste_tapped_twice_is_one_team_and_its_editor_saves_the_ivs_shown(server, visit):
    page = visit(server, "/teams/paste/", trainer=make_trainer())
    page.get_by_label("The team as text").fill("Mew\nIVs: 0 Spe\n- Psychic")
    double_tap(page.get_by_role("button", name="Check and save"))
    page.goto(f"{BuiltTeam.objects.get().get_absolute_url()}pokemon/0/")
    page.get_by_label("Move 2").fill("Hidden Power Bug")
    expect(page.get_by_label("Move 2")).to_have_value("Hidden Power")
    expect(page.get_by_label("Move 2")).to_be_focused()
    expect(page.locator("#power")).to_contain_text("Bug")
    shown = [int(box.input_value()) for box in page.locator("[name^=iv_]").all()]
    with page.expect_navigation():
        page.get_by_role("button", name="Save", exact=True).click()
    assert list(BuiltTeam.objects.get().drafts[0].ivs.values()) == shown == [31, 31, 31, 31, 30, 0]
