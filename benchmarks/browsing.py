"""For those that look at the battle screen: battles made to order, and a browser."""

import shutil
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from http.cookies import SimpleCookie
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from battles.lobby.matchmaking.matches import Match
from battles.models import Battle
from battles.models.settings import BattleSettings
from battles.session.start import Participant, start_battle
from benchmarks.clients import Player

PHONE, LAPTOP = (360, 640), (1280, 800)
_FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-gpu"]


def pokemon(species: str, *moves: str, **fields: Any) -> dict[str, Any]:
    return {"species": species, "moves": list(moves), "level": 50, **fields}


def duel(
    players: Sequence[Player], teams: Sequence[Sequence[Mapping[str, Any]]], scenery: str
) -> Battle:
    return start_battle(
        world="gen3",
        mode=Match.key,
        settings=BattleSettings(title="Exhibition", scenery=scenery),
        participants=[
            Participant(name=player.trainer.name, trainer=player.trainer, team=team)
            for player, team in zip(players, teams, strict=True)
        ],
        origin={"picks": ["", ""], "bag": False},
        seed="exhibition",
    )


@contextmanager
def chromium() -> Iterator[Browser]:
    path = shutil.which("chromium") or shutil.which("google-chrome")
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=path, args=_FLAGS) as browser,
    ):
        yield browser


def page_of(
    browser: Browser, url: str, player: Player, size: tuple[int, int], **options: Any
) -> Page:
    context = browser.new_context(
        base_url=url, viewport={"width": size[0], "height": size[1]}, **options
    )
    cookies = SimpleCookie(player.cookies)
    context.add_cookies(
        [{"name": name, "value": each.value, "url": url} for name, each in cookies.items()]
    )
    return context.new_page()
