"""Logged-in players who know only what a page would be sent."""

import json
import re
from dataclasses import dataclass, field
from html import unescape

from django.conf import settings
from django.test import Client
from websockets.asyncio.client import connect

from trainers.collection.starters import start_trainer
from trainers.models import Account, Trainer

CSRF_TOKEN = "b" * 32
_CONTROLS = re.compile(r'<section id="controls" class="([^"]*)"[^>]*data-decision="(\d+)"')
_OFFERED = re.compile(r'name="choice" value="((?:move|switch|continue)[^"]*)"(?![^>]* disabled)')
_TURN = re.compile(r'data-kind="turn"[^>]*>Turn (\d+)')
_REFUSAL = re.compile(r'class="notice error"[^>]*>([^<]*)')


@dataclass
class Player:
    trainer: Trainer
    cookies: str

    def socket(self, url: str, path: str) -> connect:
        return connect(
            url.replace("http", "ws") + path,
            origin=url,  # type: ignore[arg-type]
            additional_headers={"Cookie": self.cookies},
            compression=None,
            proxy=None,
            ping_interval=None,
            open_timeout=60,
            close_timeout=1,
        )


def sign_up(name: str) -> Player:
    browser = Client()
    browser.force_login(Account.objects.create_user(name))
    session = browser.cookies[settings.SESSION_COOKIE_NAME].value
    return Player(
        start_trainer(world="gen3", name=name, starters=["mudkip"]),
        f"{settings.SESSION_COOKIE_NAME}={session}; {settings.CSRF_COOKIE_NAME}={CSRF_TOKEN}",
    )


@dataclass
class BattlePage:
    """What a battle page shows, after each push."""

    decision: int = 0
    turn: int = 1
    finished: bool = False
    offered: list[str] = field(default_factory=list)
    chosen: bool = False
    refusal: str = ""

    def show(self, push: str) -> bool:
        """Returns whether the controls were replaced."""
        self.refusal = unescape(refusal[1]) if (refusal := _REFUSAL.search(push)) else ""
        self.turn = max([self.turn, *map(int, _TURN.findall(push))])
        if controls := _CONTROLS.search(push):
            self.finished, self.decision = "finished" in controls[1].split(), int(controls[2])
            self.offered = _OFFERED.findall(push, controls.end())
            self.chosen = "You chose" in push
        return controls is not None

    def answer(self, choice: str) -> str:
        return json.dumps({"decision": self.decision, "choice": choice})
