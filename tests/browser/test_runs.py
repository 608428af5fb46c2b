from playwright.sync_api import expect

from battles.runs.models import Run
from tests.support.runs import staged


def test_a_guest_plays_todays_run_with_javascript_off(server, visit):
    page = visit(server, "/", java_script_enabled=False)
    page.get_by_role("link", name="today’s run").click()
    page.get_by_role("button", name="Squirtle").click()
    for heading in ("Draft 3 Pokémon", "Draft 2 more", "Draft 1 more"):
        expect(page.locator("h1")).to_have_text(heading)
        page.locator("button.tile").first.click()
    staged(Run.objects.get(), "wild", "zubat")
    page.reload()
    page.get_by_role("button", name="Go to: Wild Zubat").first.click()
    page.get_by_role("button", name="Aerial Ace").click()
    page.get_by_role("link", name="Pick a reward").click()
    expect(page.locator("button.tile")).to_have_count(3)
    page.get_by_text("Give up", exact=True).click()
    page.get_by_role("button", name="End this run").click()
    assert (
        "Gave up on floor 1 of act 1 · 90 points\n🟩" in page.get_by_label("to share").input_value()
    )
    page.get_by_role("link", name="The board").click()
    expect(page.locator(".run-lines li")).to_contain_text("90")
