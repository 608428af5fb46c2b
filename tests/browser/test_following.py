"""Following a battle: by eye on the field, and by keyboard and live region alone."""

import re

import pytest
from playwright.sync_api import expect

from battles.session.viewer_state import ViewerState
from tests.support.players import answer, duel, latest, make_trainer, pokemon

LISTEN = """() => {
    window.heard = [];
    const region = document.querySelector("[role=log][aria-live=polite]");
    new MutationObserver((changes) => {
        const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
        const spoken = added.filter((line) => line.checkVisibility?.());
        heard.push(...spoken.map((line) => line.textContent));
    }).observe(region, { childList: true });
}"""


def open_duel(server, visit, own, foes, **options):
    trainers = make_trainer("Red"), make_trainer("Blue")
    battle = duel(*trainers, [own, foes])
    page = visit(server, battle.get_absolute_url(), trainer=trainers[0], **options)
    expect(page.locator("#connection")).to_have_text("Live")
    return battle, page


def tab_to(page, name):
    for _ in range(20):
        if name in page.evaluate("document.activeElement.closest('button, a')?.innerText ?? ''"):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {name}")


def test_a_whole_battle_by_keyboard_is_told_by_the_live_region(server, visit):
    own = [pokemon("abra", "teleport", level=2), pokemon("machamp", "leer", "revenge", level=100)]
    foes = [pokemon("snorlax", "swift")]
    battle, page = open_duel(server, visit, own, foes, reduced_motion="no-preference")
    page.evaluate(LISTEN)
    script = ("Teleport", "move swift"), ("Machamp", None), ("Revenge", "move swift")
    for decision, (name, foes_choice) in enumerate(script, 1):
        expect(page.locator("#controls")).to_have_attribute("data-decision", str(decision))
        if not foes_choice:
            expect(page.get_by_role("region", name="Who goes out next?")).to_be_focused()
        tab_to(page, name)
        page.keyboard.press("Enter")
        if foes_choice:
            answer(battle, 1, foes_choice)
    expect(page.locator(".result h2")).to_have_text("You won!")
    tab_to(page, "Replay")

    lines = ViewerState.of(latest(battle), 0).lines(1)
    heard = page.evaluate("heard")
    assert [re.sub(r" \d+% left\.$", "", line) for line in heard] == [
        text for text, _ in lines if text
    ]
    (hit,) = (line for line in heard if line.startswith("Machamp lost"))
    assert hit.endswith(
        f" {ViewerState.of(latest(battle), 0).view.sides[0].team[1].percent}% left."
    )


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_battle_won_with_a_number_key_leaves_the_focus_on_its_result(server, visit, motion):
    own, foes = [pokemon("machamp", "revenge", level=100)], [pokemon("snorlax", "swift")]
    battle, page = open_duel(server, visit, own, foes, reduced_motion=motion)
    page.keyboard.press("1")
    answer(battle, 1, "move swift")
    expect(page.get_by_role("group", name="You won!")).to_be_focused()
    nodes = page.context.new_cdp_session(page).send("Accessibility.getFullAXTree")["nodes"]
    described = [node["description"]["value"] for node in nodes if "description" in node]
    assert any(re.match("You won!.*Replay", text) for text in described)


def test_the_field_names_each_move_and_what_it_did(server, visit):
    own, foes = [pokemon("squirtle", "watergun")], [pokemon("onix", "harden", level=90)]
    battle, page = open_duel(server, visit, own, foes, reduced_motion="no-preference")
    page.evaluate("""() => {
        window.shown = [];
        new MutationObserver((changes) => changes.forEach(({ target, addedNodes: [label] }) => {
            const place = target.closest(".far") ? "far" : "near";
            if (label?.matches?.(".callout")) shown.push(`${place} ${label.textContent}`);
        })).observe(document.getElementById("battle"), { childList: true, subtree: true });
    }""")
    page.keyboard.press("1")
    answer(battle, 1, "move harden")
    page.wait_for_function("() => shown.length && !playback.playing")
    lost = 100 - int(page.locator(".far .hp").inner_text().rstrip("%"))
    assert "far Defence ▲" in page.evaluate("shown")
    assert page.evaluate("shown")[-2:] == ["far Super effective!", f"far −{lost}%"]
    for _ in ("as played", "after a reload"):
        expect(page.locator(".last-move")).to_have_text(["Harden", "Water Gun"])
        page.reload()


def test_a_status_comes_and_goes_with_its_line(server, visit):
    own, foes = [pokemon("jolteon", "thunderwave")], [pokemon("chansey", "leer", item="cheriberry")]
    battle, page = open_duel(server, visit, own, foes, reduced_motion="no-preference")
    page.keyboard.press("1")
    answer(battle, 1, "move leer")
    page.wait_for_function("() => document.querySelector('.far .ailment')")
    page.wait_for_function("() => playback.playing && !document.querySelector('.ailment')")


def test_what_a_move_does_can_be_read_without_hovering(server, visit):
    _, page = open_duel(
        server, visit, [pokemon("unown", "hiddenpower", "surf")], [pokemon("abra", "teleport")]
    )
    page.keyboard.press("t")
    page.get_by_text("What your moves do").click()
    expect(page.get_by_text("Surf: Special, power 95, accuracy 100%.")).to_be_visible()
    expect(page.locator("#teams")).to_contain_text(re.compile(r"Hidden Power [A-Z]\w+ \d\d"))


def test_a_knockout_is_shown_before_a_replacement_is_asked_for(server, visit):
    own = [pokemon("magikarp", "splash", level=2), pokemon("onix", "harden")]
    foes = [pokemon("jolteon", "thunderbolt")]
    battle, page = open_duel(server, visit, own, foes, reduced_motion="no-preference")
    page.evaluate("""() => document.addEventListener("htmx:wsAfterMessage", () => {
        const prompt = document.querySelector(".replacing .prompt");
        if (prompt) window.onArrival ??= getComputedStyle(prompt).opacity;
    })""")
    page.keyboard.press("1")
    answer(battle, 1, "move thunderbolt")
    expect(page.locator(".replacing .prompt")).to_have_css("opacity", "1")
    assert page.evaluate("onArrival") == "0"
