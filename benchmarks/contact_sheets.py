"""Draws contact sheets of the battle screen's art and effects, for a person to look through."""

import argparse
import io
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from typing import Any, get_args

from django.conf import settings
from PIL import Image, ImageDraw
from playwright.sync_api import Page

from battles.web.effects.events import EFFECTS
from battles.web.effects.moves import FAMOUS, PLAIN, effect_of
from benchmarks.browsing import LAPTOP, PHONE, chromium, duel, page_of, pokemon
from benchmarks.clients import sign_up
from benchmarks.servers import Server
from pokedex.dex import art
from pokedex.pictures.links import picture_url
from pokedex.snapshots import current_dex

Frame = tuple[str, dict[str, Any]]
"""A caption, and what `freeze_frame.js` is to show."""

FREEZE_FRAME = Path(__file__).with_name("freeze_frame.js").read_text()
TEAMS = [
    [pokemon("charizard", "flamethrower", "slash", "fly", "dragondance"), pokemon("onix", "dig")],
    [pokemon("gengar", "shadowball"), pokemon("pikachu", "thunder")],
]
SIZES = {"phone": PHONE, "laptop": LAPTOP}
COLUMNS, WIDEST_TILE = 6, 400
SHOW_ALL = """async (sources) => {
    const images = sources.map((src) => Object.assign(new Image(96, 96), { src }));
    document.body.replaceChildren(...images);
    await Promise.all(images.map((image) => image.decode()));
}"""


def _line(effect: str, place: str = "far", **data: str) -> dict[str, str]:
    return {"effect": effect, "place": place, "kind": effect.split()[0], **data}


def _move(name: str, manner: str, type_: str, force: int = 2) -> dict[str, str]:
    return _line("move", "near", move=f"{name} {manner} {type_} {force}", callout=name)


def types() -> Iterator[Frame]:
    for type_, (manner, name) in product(current_dex("gen3").types, PLAIN.items()):
        yield f"{type_} {manner}", {"lines": [_move(name, manner, type_)], "share": 0.8}


def _moves(*, famous: bool) -> Iterator[Frame]:
    examples = {effect_of(move).name: move for move in current_dex("gen3").moves.values()}
    for name, move in examples.items():
        if (name in FAMOUS) == famous:
            share = 0.6 if effect_of(move).manner == "self" else 0.88
            yield f"{name}: {move.name}", {"lines": [_move(*effect_of(move))], "share": share}


def states() -> Iterator[Frame]:
    lasting = {each for each in EFFECTS.values() if each.startswith(("weather ", "mark ", "hide "))}
    for effect in sorted(lasting):
        yield effect, {"lines": [_line(effect), _line(effect, "near")], "share": 3}
    for layers in (1, 2, 3):
        lines = [_line("spikes"), _line("spikes", "near")] * layers
        yield f"spikes {layers}", {"lines": lines, "share": 3}


def events() -> Iterator[Frame]:
    for emphasis in ("resisted", "bench", "super_effective", "critical"):
        stress = [_line("emphasis", kind=emphasis)] * (emphasis != "bench")
        lines = [_move("shot", "projectile", "fire"), *stress, _line("hit", hp="55")]
        yield f"hit {emphasis if stress else ''}", {"lines": lines, "share": 0.2}
    plain = ("rise", "fall", "heal", "sap", "guard", "charge", "faint", "win", "hurt brn", "aim")
    for effect in plain:
        yield effect, {"lines": [_line(effect)], "share": 0.55}
    for share in (0.12, 0.25, 0.72):
        yield "throw", {"lines": [_line("throw", shakes="2", ball="greatball")], "share": share}
    shiny = _line("enter", name="Ho-Oh", picture=picture_url("gen3", "hooh", shiny=True), shiny="")
    yield "shiny", {"lines": [shiny], "share": 0.75}


def arenas() -> Iterator[Frame]:
    for backdrop in get_args(art.Backdrop):
        yield backdrop, {"lines": [], "share": 0, "backdrop": backdrop}


SHEETS = {
    "types": types,
    "variants": lambda: _moves(famous=False),
    "famous": lambda: _moves(famous=True),
    "states": states,
    "events": events,
    "arenas": arenas,
}


def draw_sheet(page: Page, frames: list[Frame]) -> Image.Image:
    box = page.locator(".battlefield").bounding_box()
    assert box is not None
    width = min(WIDEST_TILE, int(box["width"]))
    height = int(width * box["height"] / box["width"]) + 16
    sheet = Image.new("RGB", (COLUMNS * width, -(-len(frames) // COLUMNS) * height), "white")
    for index, (caption, frame) in enumerate(frames):
        page.evaluate(FREEZE_FRAME, frame)
        tile = Image.open(io.BytesIO(page.screenshot(clip=box, type="jpeg", quality=92)))
        left, top = index % COLUMNS * width, index // COLUMNS * height
        sheet.paste(tile.resize((width - 4, height - 16)), (left, top))
        ImageDraw.Draw(sheet).text((left + 2, top + height - 15), caption, "black", font_size=12)
    return sheet


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--sprites", type=Path, help="a data folder's sprites/, for a second set")
    parser.add_argument("--sheets", nargs="*", choices=SHEETS, default=SHEETS)
    parser.add_argument("--sizes", nargs="+", choices=SIZES, default=SIZES)
    parser.add_argument("--schemes", nargs="+", default=("light", "dark"))
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    players = [sign_up(name) for name in ("Red", "Blue")]
    url = duel(players, TEAMS, "grass").get_absolute_url()
    with Server("sheets") as server, chromium() as browser:
        for pictures in ("drawn", "fetched") if options.sprites else ("drawn",):
            if pictures == "fetched":
                settings.SPRITES_DIR.symlink_to(options.sprites.resolve())
            for size, scheme in product(options.sizes, options.schemes):
                page = page_of(browser, server.url, players[0], SIZES[size], color_scheme=scheme)
                page.goto(url)
                page.locator(".battlefield").click()  # Skips the opening.
                ending = f"{size}-{scheme}-{pictures}.png"
                page.screenshot(path=options.folder / f"screen-{ending}")
                for name in options.sheets:
                    sheet = draw_sheet(page, list(SHEETS[name]()))
                    sheet.save(options.folder / f"{name}-{ending}", compress_level=1)
                people = [f"/static/art/people/{each}.svg" for each in get_args(art.Portrait)]
                badges = [f"/static/art/badges/{each}.svg" for each in get_args(art.Badge)]
                page.evaluate(SHOW_ALL, people + badges)
                page.screenshot(path=options.folder / f"people-{size}-{scheme}.png", full_page=True)
                page.context.close()


if __name__ == "__main__":
    main()
