"""Following a battle: by eye on the field, and by keyboard and live region alone."""

import re
import time

import pytest
from playwright.sync_api import expect

from battles.lobby.practice import Practice
from battles.models.settings import BattleSettings
from battles.session.start import Participant, start_battle
from battles.session.viewer_state import ViewerState
from battles.web.effects.events import EFFECTS
from battles.web.effects.moves import MoveEffect, effect_of
from pokedex.snapshots import current_dex
from pokedex.worlds import WORLDS
from tests.support.computers import against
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
    page.wait_for_function("() => shown.length && !document.querySelector('.playing')")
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
    page.wait_for_function("() => document.querySelector('.far:has(.ailment) .mark.par')")
    page.wait_for_function("() => document.querySelector('.playing:not(:has(.ailment, .par))')")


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
        const icon = document.querySelector(".roster.near a");
        if (prompt) window.onArrival ??= [getComputedStyle(prompt).opacity, icon.ariaLabel];
    })""")
    page.keyboard.press("1")
    answer(battle, 1, "move thunderbolt")
    expect(page.locator(".replacing .prompt")).to_have_css("opacity", "1")
    assert page.evaluate("onArrival") == ["0", "Magikarp, 100%"]
    expect(page.get_by_role("link", name="Magikarp, 0%, Fainted")).to_be_visible()


def double_tap(page, button, until, latency):
    """Two taps stamped 200 ms apart. Without latency, the second waits for the first's answer."""
    page.evaluate(
        """(latency) => {
            const send = (window.send ??= WebSocket.prototype.send);
            WebSocket.prototype.send = function (data) {
                (window.sent ??= []).push(JSON.parse(data).choice);
                setTimeout(() => send.call(this, data), latency);
            };
        }""",
        latency,
    )
    # Any sooner, and the first would be taken for the second half of an earlier one.
    page.wait_for_timeout(450)
    box, devtools, start = button.bounding_box(), page.context.new_cdp_session(page), time.time()
    spot = {"x": box["x"] + box["width"] - 9, "y": box["y"] + box["height"] - 9}
    page.evaluate("() => addEventListener('click', (event) => (window.tap = event), true)")
    for delay in (0, 0.2):
        for kind in ("mousePressed", "mouseReleased"):
            tap = {"type": kind, "button": "left", "clickCount": 1, "timestamp": start + delay}
            devtools.send("Input.dispatchMouseEvent", tap | spot)
        if delay or not latency:
            expect(page.locator(until)).to_be_visible()
    assert page.evaluate("tap.defaultPrevented")


@pytest.mark.parametrize("latency", [0, 300])
def test_a_double_tap_does_one_thing_wherever_its_second_half_lands(server, visit, latency):
    red = make_trainer("Red")
    own = [pokemon("abra", "leer", "growl", "flash", level=2), pokemon("mew", "psychic", "leer")]
    battle = against(red, "easy", [own, [pokemon("machop", "swift", level=9)]])
    page = visit(server, battle.get_absolute_url(), trainer=red)
    expect(page.locator("#connection")).to_have_text("Live")
    double_tap(page, page.locator("#open-switch"), "#switches", latency)
    page.keyboard.press("Escape")
    double_tap(page, page.locator("#move-3"), ".replacing", latency)
    double_tap(page, page.locator(".reserve:enabled"), "#move-1", latency)
    double_tap(page, page.locator("#move-1"), ".result", latency)
    assert page.evaluate("sent") == ["move flash", "switch 2", "move psychic"]


def test_a_double_tap_takes_nothing_back_but_a_tap_elsewhere_counts_at_once(server, visit):
    battle, page = open_duel(
        server, visit, [pokemon("abra", "leer", "growl", "flash")], [pokemon("onix", "harden")]
    )
    double_tap(page, page.locator("#move-3"), "#take-back", 0)
    assert latest(battle).choices[0] == "move flash"
    page.locator("#take-back").click(position={"x": 110, "y": 4})
    expect(page.locator("#move-1")).to_be_visible()


def test_open_sheets_keep_up_and_a_clock_that_starts_is_announced(server, visit):
    battle, page = open_duel(server, visit, [pokemon("abra", "leer")], [pokemon("onix", "harden")])
    page.keyboard.press("h")
    expect(page.locator("#hints")).to_contain_text("Onix")
    answer(battle, 1, "start clock")
    expect(page.locator("#refusal")).to_contain_text("The clock has been started")
    answer(battle, 0, "move leer")
    expect(page.locator("#take-back")).to_be_attached()
    page.keyboard.press("t")
    expect(page.locator("#teams")).to_contain_text("Onix")
    answer(battle, 1, "move harden")
    expect(page.locator("#teams:popover-open")).to_contain_text("Harden")


def test_an_icon_opens_its_card_and_a_wide_screen_keeps_the_hints_beside_the_field(server, visit):
    own = [pokemon("jolteon", "thunderwave", "leer"), *[pokemon("abra", "teleport")] * 5]
    foes = [pokemon("snorlax", "growl"), *[pokemon("starmie", "recover")] * 5]
    battle, page = open_duel(server, visit, own, foes)
    fetched, card, hints = [], page.locator("#card"), page.locator("#hints")
    page.on("request", lambda sent: fetched.extend(re.findall(r"/(hints|teams)/$", sent.url)))
    answer(battle, 0, "move thunderwave")
    answer(battle, 1, "move growl")
    foe = page.get_by_role("link", name="Snorlax, 100%, Paralysed")
    expect(foe).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("img", name="Not seen yet")).to_have_count(5)
    assert page.locator("html").evaluate("(it) => [it.scrollWidth, it.scrollHeight]") == [360, 640]
    assert fetched == []

    foe.click()
    expect(card).to_contain_text("Growl PP 63/64")
    page.keyboard.press("Shift+Tab")
    expect(card).to_contain_text("Teleport")
    page.keyboard.press("Escape")
    expect(card).to_be_empty()
    assert fetched == ["teams"]

    page.set_viewport_size({"width": 1280, "height": 800})
    page.keyboard.press("h")
    foe.hover()
    expect(card).to_contain_text("Growl PP 63/64")
    expect(hints).to_contain_text("Snorlax")
    field, left, right = (each.bounding_box() for each in (page.locator("#field"), hints, card))
    assert left["x"] + left["width"] <= field["x"] <= right["x"] - field["width"]
    page.keyboard.press("2")
    answer(battle, 1, "switch 2")
    expect(hints).to_contain_text("Starmie")
    page.reload()
    expect(hints).to_contain_text("Starmie")


def test_word_of_a_lost_choice_goes_when_the_connection_is_back(server, visit):
    trainers = make_trainer("Red"), make_trainer("Blue")
    page = visit(server, trainer=trainers[0])
    back = []
    page.route("**/choose/", lambda route: route.abort())
    page.route_web_socket(
        "**/ws/battle/**", lambda line: line.connect_to_server() if back else line.close(code=1011)
    )
    page.goto(duel(*trainers).get_absolute_url())
    page.keyboard.press("1")
    expect(page.locator("#refusal")).to_contain_text("that choice was not made")
    back.append(True)
    expect(page.locator("#connection")).to_have_text("Live")
    expect(page.locator("#refusal")).to_be_empty()


DRAW_EACH = """async (lines) => {
    let paint, clock = performance.now();
    window.requestAnimationFrame = (callback) => (paint = callback);
    performance.now = () => clock;
    const { play } = await import("/static/js/battle/playback.js");
    const { stopAll } = await import("/static/js/battle/effects/motion.js");
    const [fresh, canvas] = [field.cloneNode(true), document.getElementById("effects")];
    const pen = canvas.getContext("2d");
    let painted;
    for (const method of ["fill", "stroke"]) pen[method] = () => (painted = true);
    return lines.filter((data) => {
        stopAll();
        field.replaceWith(fresh.cloneNode(true));
        const line = document.createElement("p");
        Object.assign(line.dataset, { place: "far", ...data });
        const length = play(line);
        painted = false;
        for (const step of [0.3, 0.3, 0.3, 20]) paint?.((clock += step * length));
        const moving = document.getAnimations().some((each) => !(each instanceof CSSAnimation));
        return !(length > 0 && (painted || (moving && !data.move)));
    });
}"""


def test_every_move_and_every_kind_of_event_draws_something(server, visit):
    _, page = open_duel(server, visit, [pokemon("abra", "leer")], [pokemon("onix", "leer")] * 2)
    moves = {effect_of(move) for world in WORLDS for move in current_dex(world).moves.values()}
    moves.add(MoveEffect("ray", "beam", "ahostsown", 2))
    lines = [
        {"effect": "move", "callout": "A move", "move": " ".join(map(str, move))} for move in moves
    ]
    particulars = {"hp": "50", "name": "Onix", "picture": "/static/logo.svg", "kind": "critical"}
    for effect in {*EFFECTS.values(), "lose"} - {"move"}:
        lines.append({"effect": effect} | particulars)
    assert page.evaluate(DRAW_EACH, lines) == []


def test_hits_land_as_hard_as_they_were_and_a_flurry_flashes_once(server, visit):
    _, page = open_duel(server, visit, [pokemon("abra", "leer")], [pokemon("onix", "leer")])
    strengths, shaken, flashes = page.evaluate("""async () => {
        const { play } = await import("/static/js/battle/playback.js");
        const show = (data) => play({ dataset: { place: "far", ...data } });
        const [strengths, shaken] = [[], []];
        document.addEventListener("cue", ({ detail }) => strengths.push(detail.strength));
        performance.now = () => 0;
        for (const kind of ["resisted", "", "super_effective", "critical"]) {
            if (kind) show({ effect: "emphasis", kind });
            show({ effect: "hit", hp: "50" });
            shaken.push(document.querySelector(".backdrop").getAnimations().length);
        }
        const lit = (each) => "filter" in each.effect.getKeyframes()[0];
        return [strengths, shaken, document.getAnimations().filter(lit).length];
    }""")
    assert strengths == ["weak", "normal", "strong", "strong"]
    assert (shaken, flashes) == ([0, 0, 1, 2], 1)


def wild_battle_with(bag):
    red = make_trainer("Red")
    return red, start_battle(
        world="gen3",
        mode=Practice.key,
        settings=BattleSettings(title="Route 1", wild=True),
        participants=[
            Participant(name="Red", trainer=red, team=[pokemon("abra", "leer")], bag=bag),
            Participant(name="Wild", computer="random", team=[pokemon("kakuna", "harden")]),
        ],
        origin={"team": ""},
        seed="rock",  # With this one the ball rocks, and then opens.
    )


def test_the_ball_shakes_as_often_as_the_engine_says_and_instant_speed_is_remembered(server, visit):
    red, battle = wild_battle_with({"greatball": 2})
    page = visit(server, battle.get_absolute_url(), trainer=red, reduced_motion="no-preference")
    expect(page.locator("#connection")).to_have_text("Live")
    page.get_by_role("button", name="Speed: normal").click()
    page.evaluate("""() => {
        window.cues = [];
        document.addEventListener("cue", ({ detail }) => cues.push(detail.name));
    }""")
    page.get_by_role("button", name="Great Ball").click()
    page.wait_for_function("() => cues.includes('broke_free')")
    (throw,) = (e for _, e in ViewerState.of(latest(battle), 0).lines() if e.kind == "throw")
    assert page.evaluate("cues").count("shake") == throw.amount > 0

    page.get_by_role("button", name="Speed: fast").click()
    page.reload()
    expect(page.get_by_role("button", name="Speed: instant")).to_be_visible()
    page.keyboard.press("1")
    page.wait_for_selector('[data-seen="3"]')
    assert page.locator(".playing").count() == 0


def test_a_phone_shows_the_turns_moves_upright_and_all_the_controls_sideways(server, visit):
    own = [pokemon("tyranitar", "icebeam", ability="sandstream", item="leftovers", level=30)]
    battle, page = open_duel(server, visit, own, [pokemon("tropius", "toxic", level=100)])
    answer(battle, 0, "move icebeam")
    answer(battle, 1, "move toxic")
    expect(page.locator("#log")).to_contain_text("The sandstorm rages.")
    rows = """(lines) => lines
        .filter((line) => line.offsetHeight > 1)
        .map((line) => [line.firstChild.data, line.dataset.outcome].join(" ").trim())"""
    *_, first, second = page.locator("#log p").evaluate_all(rows)
    assert first.startswith("The foe’s Tropius used Toxic!")
    assert re.fullmatch(r"Tyranitar used Ice Beam! \S+ · (Critical hit|Super effective)!", second)
    page.get_by_role("region", name="Battle log").click()
    assert "The sandstorm rages." in page.locator("#log p").evaluate_all(rows)

    page.set_viewport_size({"width": 844, "height": 390})
    field, move = (page.locator(each).bounding_box() for each in ("#field", "#move-1"))
    assert field["height"] > 310
    assert field["x"] + field["width"] <= move["x"]
    assert page.evaluate("document.documentElement.scrollHeight") == 390


def test_the_ball_that_made_a_catch_stays_and_a_replay_shows_it_only_at_its_end(server, visit):
    red, battle = wild_battle_with({"masterball": 1})
    (throw,) = (each for each in ViewerState.of(battle, 0).view.choices if "masterball" in each)
    answer(battle, 0, throw)
    page = visit(server, f"{battle.get_absolute_url()}replay/?at=1", trainer=red)
    expect(page.locator(".after-catch .far .stand.masterball")).to_have_count(1)
    page.get_by_role("link", name="Start").click()
    expect(page.locator(".far .stand img")).to_be_visible()
