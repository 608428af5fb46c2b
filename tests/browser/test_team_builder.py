import pytest
from django.template.loader import render_to_string
from playwright.sync_api import expect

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
    page.get_by_role("button", name="Jolteon").click()
    page.wait_for_url("**/pokemon/0/")

    page.get_by_label("Move 1").fill("Thunderblot")
    expect(page.locator("#faults")).to_contain_text("Did you mean Thunderbolt?")
    page.get_by_label("Move 1").fill("Thunderbolt")
    page.get_by_label("Move 2").fill("Hidden Power")
    page.get_by_label("Nature").select_option("timid")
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
    page.get_by_role("link", name="Battle in Standard").click()
    page.get_by_role("button", name="Easy").click()
    expect(page.locator("#log")).to_contain_text("Jolteon")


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
