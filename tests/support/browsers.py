"""A real Chromium, and what a player does in it."""

import shutil

import pytest
from django.conf import settings
from playwright.sync_api import expect, sync_playwright

from tests.support.players import PASSWORD, session_of
from tests.support.tabs import Tabs

PHONE = {"width": 360, "height": 640}
USUAL = {"viewport": PHONE, "color_scheme": "light", "reduced_motion": "reduce"}
# The headless shell is the same engine without the windows around it, and starts in half the time.
PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
# This list replaces Playwright's own. Each window's address bar would cost a second to prepare.
UNWANTED_FEATURES = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI,"
    "SpareRendererForSitePerProcess,PaintHolding,HttpsUpgrades,DestroyProfileOnBrowserClose,"
    "AimEnabled,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch"
)
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-sync",
    # A page is closed before V8's optimising compilers have paid for themselves.
    "--js-flags=--max-opt=1",
    f"--disable-features={UNWANTED_FEATURES}",
]

SKIP_SCENES = """addEventListener("focusin", ({ target }) => {
    if (target.matches(".skip-scene")) queueMicrotask(() => target.click());
})"""
# A script's click, since taps on one spot at this pace would be double taps.
KEEP_ATTACKING = """() => {
    const timer = setInterval(() => {
        if (document.querySelector(".result")) return clearInterval(timer);
        const offered = '#controls:not([aria-busy="true"]) > .options button:enabled';
        const harmful = ({ textContent }) => !/Growl|Leer|Tail Whip/.test(textContent);
        [...document.querySelectorAll(offered)].find(harmful)?.click();
    }, 50);
}"""

expect.set_options(timeout=20_000)


def chromium_tabs():
    path = next(filter(None, map(shutil.which, PROGRAMS)), None)
    if path is None:
        pytest.skip("Chromium is not installed")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=QUIET)
        yield Tabs(browser)
        browser.close()


@pytest.fixture(scope="module")
def tabs():
    yield from chromium_tabs()


@pytest.fixture
def visit(tabs):
    """Opens a server in a browser of its own, on a phone. Any script or policy error fails."""

    def open_page(
        server, path="/", *, trainer=None, sound=False, scenes=False, scripts=(), **options
    ):
        options = {**USUAL, "base_url": server.url, **options}
        if not scenes and options.get("java_script_enabled", True):
            scripts = (*scripts, SKIP_SCENES)
        page = tabs.lend(scripts, options, sound=sound)
        if trainer:
            log_in(page.context, server, trainer)
        page.goto(path)
        return page

    yield open_page
    assert tabs.take_back() == []


def log_in(context, server, trainer):
    session = {"name": settings.SESSION_COOKIE_NAME, "value": session_of(trainer)}
    context.add_cookies([{**session, "url": server.url}])


def sign_up(page, name, starter="Charmander"):
    page.goto("/signup/")
    page.get_by_label("Name", exact=True).fill(name)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign up").click()
    page.get_by_text(starter, exact=False).click()
    page.get_by_role("button", name="Start the adventure").click()


def double_tap(button):
    """Two taps 200 ms apart, with 300 ms of latency. Returns on the page that follows."""
    page, posts = button.page, []
    line = page.context.new_cdp_session(page)
    line.send("Network.enable")
    slow = {"offline": False, "latency": 300, "downloadThroughput": -1, "uploadThroughput": -1}
    line.send("Network.emulateNetworkConditions", slow)
    page.on("request", lambda sent: sent.method == "POST" and posts.append(sent))
    with page.expect_event("domcontentloaded"):
        button.evaluate("(button) => { button.click(); setTimeout(() => button.click(), 200); }")
    line.detach()
    assert len(posts) == 2


def fight(*pages):
    """Each page takes its first attack until all show the result. Needs JavaScript."""
    for page in pages:
        # Until the socket is open, a choice would load a new page.
        page.wait_for_selector("#connection.good, .result", state="attached")
        page.evaluate(KEEP_ATTACKING)
    for page in pages:
        page.wait_for_selector(".result", state="attached", timeout=180_000)
