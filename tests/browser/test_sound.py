"""The synthesised sound, rendered offline by Chromium."""

from playwright.sync_api import expect

from battles.adventure import fights
from pokedex.dex.cries import cry_of
from pokedex.snapshots import current_dex
from pokedex.worlds import WORLDS
from tests.support.players import make_trainer

RENDER = """async ([types, cries]) => {
    const load = (name) => import(`/static/js/sound/${name}.js`);
    const [{ Synth }, { CUES }, { MANNERS }, { TUNES, STEPS_A_BAR, playStep }] =
        await Promise.all(["synth", "cues", "hits", "tunes"].map(load));
    const sounds = {};
    const add = (name, detail) => {
        sounds[[name, ...Object.values(detail)].join(" ")] = (synth) => CUES[name](synth, detail);
    };
    for (const name in CUES) add(name, {});
    for (const manner in MANNERS) add("move", { manner });
    for (const type of types) {
        for (const strength of ["weak", "strong"]) add("hit", { type, strength });
    }
    for (const cry of cries) add("enter", { cry });
    for (const [name, tune] of Object.entries(TUNES)) {
        sounds[`tune ${name}`] = (synth) => {
            Array.from({ length: tune.bars.length * STEPS_A_BAR })
                .reduce((at, _, step) => at + playStep(synth, tune, step, at), 0);
        };
    }
    sounds["all at once"] = (synth) => Object.values(CUES).forEach((play) => play(synth, {}));
    const levels = {};
    for (const [name, play] of Object.entries(sounds)) {
        const seconds = name.startsWith("tune") ? 38 : /^(hit|enter|move)/.test(name) ? 1.5 : 5.8;
        const context = new OfflineAudioContext(1, seconds * 16000, 16000);
        // A new limiter starts out shut, which a player's has long since ceased to be.
        const synth = new Synth(context);
        context.suspend(0.25).then(() => (play(synth), context.resume()));
        const samples = (await context.startRendering()).getChannelData(0);
        levels[name] = {
            peak: samples.reduce((peak, each) => Math.max(peak, Math.abs(each)), 0),
            energy: samples.reduce((sum, each) => sum + each * each, 0),
        };
    }
    return levels;
}"""
COUNT_NOTES = """
    window.contexts = [];
    window.notes = 0;
    window.AudioContext = class extends AudioContext {
        constructor() { super(); contexts.push(this); }
    };
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) { notes += 1; start.call(this, when); };
"""


def test_no_sound_is_silent_or_clipped(server, visit):
    types = sorted({slug for world in WORLDS for slug in current_dex(world).types})
    gen3 = current_dex("gen3")
    voices = {species.types[0]: species.slug for species in gen3.species.values()}
    cries = [cry_of(gen3, slug) for slug in (*voices.values(), "gastly", "groudon", "gone")]
    cries.append(cry_of(current_dex("supemon"), "supowl"))

    levels = visit(server, "/login/").evaluate(RENDER, [types, cries])

    assert {"tune boss", "win", "hit fire weak", "enter 383 9500 ground"} <= levels.keys()
    assert {name: each for name, each in levels.items() if not 0.04 < each["peak"] < 0.99} == {}
    for slug in types:
        assert levels[f"hit {slug} strong"]["energy"] > levels[f"hit {slug} weak"]["energy"]


def test_nothing_sounds_before_a_tap_and_muting_is_remembered(server, visit):
    red = make_trainer("Red")
    page = visit(server, "/healthz", trainer=red, sound=True)
    page.add_init_script(COUNT_NOTES)
    page.goto(fights.fight_wild(red).get_absolute_url())
    mute = page.get_by_role("button", name="Mute")
    expect(mute).to_have_attribute("aria-pressed", "false")
    assert page.evaluate("contexts.length") == 0

    page.locator("h1").click()
    page.wait_for_function("() => notes > 0")
    mute.click()
    page.wait_for_function("() => contexts[0].state === 'suspended'")

    page.goto("/adventure/")
    expect(mute).to_have_attribute("aria-pressed", "true")
    page.locator("h1").click()
    assert page.evaluate("contexts.length") == 0
