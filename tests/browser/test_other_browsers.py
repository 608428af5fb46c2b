"""A few turns in Firefox and in WebKitGTK, which Playwright cannot drive as Debian builds them."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from django.conf import settings
from selenium import webdriver
from selenium.webdriver.common.by import By

from tests.support.players import answer, duel, latest, make_trainer, pokemon, session_of
from tests.support.servers import wait_until

pytestmark = [pytest.mark.slow, pytest.mark.filterwarnings("ignore:setting remote_server_addr")]

WATCH = """
    window.seen = {errors: [], strokes: 0};
    addEventListener("error", ({message}) => seen.errors.push(message));
    addEventListener("unhandledrejection", ({reason}) => seen.errors.push(String(reason)));
    const { stroke } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.stroke = function (...path) {
        seen.strokes += 1;
        stroke.apply(this, path);
    };
"""
# A machine with no loudspeaker may never start a live context, so the sound is rendered offline.
PEAK_OF_A_HIT = """
    const load = (name) => import(`/static/js/sound/${name}.js`);
    Promise.all([load("synth"), load("cues")]).then(async ([{Synth}, {CUES}]) => {
        const context = new OfflineAudioContext(1, 44100, 44100);
        CUES.hit(new Synth(context), {type: "water", strength: "strong"});
        const samples = (await context.startRendering()).getChannelData(0);
        return samples.reduce((peak, each) => Math.max(peak, Math.abs(each)), 0);
    }).then(arguments[0], (error) => arguments[0](String(error)));
"""


def program(name):
    return shutil.which(name) or pytest.skip(f"{name} is not installed")


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    options.add_argument("-headless")
    # It would otherwise call its maker's services.
    options.set_preference("network.dns.disabled", True)
    options.set_preference("dom.ipc.processPrelaunch.enabled", False)
    options.set_preference("layout.frame_rate", 20)
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as browser:
        yield browser


@contextmanager
def webkit():
    driver, command = program("WebKitWebDriver"), [program("Xvfb"), "-displayfd", "1"]
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    options.add_argument("--automation")
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as display:
        try:
            env = os.environ | {"DISPLAY": f":{display.stdout.readline().strip()}"}
            # With no graphics card, sharing its buffers doubles the work of each frame.
            env["WEBKIT_DISABLE_DMABUF_RENDERER"] = "1"
            with webdriver.WebKitGTK(
                options, webdriver.WebKitGTKService(driver, env=env)
            ) as browser:
                yield browser
        finally:
            display.terminate()


@pytest.mark.parametrize("opened", [pytest.param(firefox, marks=pytest.mark.privileged), webkit])
def test_a_battle_has_effects_sound_and_sheets_and_outlasts_a_restart(server, opened):
    red = make_trainer("Red")
    own = [pokemon("starmie", "surf", level=50), pokemon("raichu", "thunderbolt", level=100)]
    battle = duel(red, make_trainer("Blue"), [own, [pokemon("lapras", "growl", level=50)]])
    address = f"http://127.0.0.1:{server.port}"
    with opened() as browser:

        def shows(selector, text=""):
            found = "return document.querySelector(arguments[0])?.textContent"
            wait_until(lambda: text in (browser.execute_script(found, selector) or ""), 60)
            return browser.find_element(By.CSS_SELECTOR, selector)

        def turn(selector, told):
            shows(selector).click()
            answer(latest(battle), 1, "move growl")
            shows("#battle:not(.playing) #log", told)

        browser.set_window_size(1000, 800)
        browser.implicitly_wait(30)
        browser.get(f"{address}/login/")
        browser.add_cookie({"name": settings.SESSION_COOKIE_NAME, "value": session_of(red)})
        browser.get(address + battle.get_absolute_url())
        browser.execute_script(WATCH)
        shows("#connection", "Live")
        turn('[value="move surf"]', "used Surf")

        server.kill()
        shows("#connection", "Reconnecting")
        server.start()
        shows("#connection", "Live")
        shows("#open-switch").click()
        turn('#switches:popover-open [value="switch 2"]', "Raichu")
        turn('[value="move thunderbolt"]', "fainted")
        shows("#headline", "You won")

        seen = browser.execute_script("return seen")
        assert seen["errors"] == []
        assert seen["strokes"] > 0
        assert 0.02 < browser.execute_async_script(PEAK_OF_A_HIT) < 1
