"""How smooth and how heavy the battle screen is, in a Chromium whose processor is slowed."""

import argparse
import gzip
import re
from statistics import quantiles

from django.conf import settings
from playwright.sync_api import Page, expect

from battles.models import Battle
from battles.runtime.context import Runtime
from battles.session import play
from battles.session.viewer_state import ViewerState
from benchmarks.browsing import LAPTOP, PHONE, chromium, duel, page_of, pokemon
from benchmarks.clients import sign_up
from benchmarks.servers import Server
from benchmarks.verdict import conclude

SLOWDOWN = 4
TEAMS = [
    [pokemon("kyogre", "surf", "thunder", "blizzard", "hydropump", ability="drizzle")] * 3,
    [
        pokemon("lugia", "psychic", "reflect", "earthquake", "toxic"),
        pokemon("tyranitar", "rockslide", "flamethrower", "hyperbeam", ability="sandstream"),
        pokemon("groudon", "earthquake", "fireblast", "solarbeam", ability="drought"),
    ],
]
ASSET = re.compile(r"\.(js|css)\b|/static/")
LOADED = 'performance.getEntriesByType("resource").map(({ name }) => name.split("#")[0])'
# A frame counts while a turn is being played. Idle ones would flatter the figure.
RECORD = """() => {
    window.gaps = [];
    let last;
    requestAnimationFrame(function frame(now) {
        if (last) gaps.push(now - last);
        last = document.getElementById("battle").classList.contains("playing") && now;
        requestAnimationFrame(frame);
    });
}"""
# Playwright's own waiting polls in the page, and its work would be counted as the page's.
UNTIL_PLAYED = """(seen) => new Promise((resolve, reject) => {
    const root = document.getElementById("battle");
    const check = () => root.matches(`[data-seen="${seen}"]:not(.playing)`) && resolve();
    root.addEventListener("played", check);
    setTimeout(reject, 120_000, new Error("The turn was never played."));
    check();
})"""


def play_turns(page: Page, battle: Battle, decisions: int) -> None:
    """Each side takes its moves in turn: one by the page's buttons, the other from here."""
    runtime = Runtime()
    for number in range(decisions):
        battle = Battle.objects.get(pk=battle.pk)
        if battle.finished:
            return
        for side in battle.awaited:
            choices = ViewerState.of(battle, side).view.choices
            moves = [each for each in choices if each.startswith("move")] or choices
            choice = moves[number % len(moves)]
            if side == 0:
                page.locator(f'#controls > .options [value="{choice}"]').dispatch_event("click")
            else:
                play.choose(runtime, battle.pk, side=1, decision=battle.decision, choice=choice)
        page.evaluate(UNTIL_PLAYED, battle.decision + 1)


def compressed_kb(page: Page) -> float:
    """What the page loaded, Pokémon aside, and every mark that another battle might show."""
    urls = {url for url in page.evaluate(LOADED) if ASSET.search(url) and "/art/field/" not in url}
    assert any("/sound/tunes" in url for url in urls), "the sound did not load"
    bodies = [page.request.get(url, fail_on_status_code=True).body() for url in urls]
    marks = [path.read_bytes() for path in (settings.STATICFILES_DIRS[0] / "art/field").iterdir()]
    return sum(len(gzip.compress(body)) for body in (*bodies, *marks)) / 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--decisions", type=int, default=10)
    decisions = parser.parse_args().decisions
    figures: dict[str, float] = {}
    with Server("frames") as server, chromium() as browser:
        for name, size, sharpness in (("phone", PHONE, 2), ("laptop", LAPTOP, 1)):
            players = [sign_up(f"{name}{side}") for side in (1, 2)]
            battle = duel(players, TEAMS, "arena")
            page = page_of(browser, server.url, players[0], size, device_scale_factor=sharpness)
            page.goto(battle.get_absolute_url())
            expect(page.locator("#connection")).to_have_text("Live")
            page.locator(".battlefield").click()  # Skips the opening, and starts the sound.
            devtools = page.context.new_cdp_session(page)
            devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
            page.evaluate(RECORD)
            play_turns(page, battle, decisions)
            gaps = page.evaluate("gaps")
            figures[f"{name}_frames"] = len(gaps)
            figures[f"{name}_p95_ms"] = round(quantiles(gaps, n=20)[-1], 1)
            figures[f"{name}_percent_under_33_ms"] = round(
                100 * sum(gap < 33 for gap in gaps) / len(gaps), 1
            )
            figures["compressed_kb"] = round(compressed_kb(page), 1)
            page.context.close()
    smooth = {f"{name}_percent_under_33_ms": 95 for name in ("phone", "laptop")}
    conclude(figures, at_most={"compressed_kb": 250}, at_least=smooth)


if __name__ == "__main__":
    main()
