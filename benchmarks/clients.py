"""Logged-in players who know only what a page would be sent."""

import asyncio
import json
import re
from contextlib import closing
from dataclasses import dataclass, field
from html import unescape
from http.client import HTTPConnection
from typing import Any
from urllib.parse import urlencode, urlsplit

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


@dataclass(frozen=True)
class Browser:
    name: str
    cookies: str
    """Empty for a visitor who is not logged in."""
    url: str

    def socket(self, path: str, **options: Any) -> connect:
        return connect(
            self.url.replace("http", "ws") + path,
            origin=self.url,  # type: ignore[arg-type]
            additional_headers={"Cookie": self.cookies},
            compression=None,
            proxy=None,
            ping_interval=None,
            open_timeout=60,
            close_timeout=1,
            **options,
        )

    async def get(self, path: str) -> str:
        return (await asyncio.to_thread(self._request, "GET", path, None))[0]

    async def post(self, path: str, **fields: object) -> str:
        """Gives where it is sent on to."""
        return (await asyncio.to_thread(self._request, "POST", path, urlencode(fields)))[1]

    def _request(self, method: str, path: str, body: str | None) -> tuple[str, str]:
        headers = {
            "Cookie": self.cookies,
            "X-CSRFToken": CSRF_TOKEN,
            "Content-Type": "application/x-www-form-urlencoded",
        }
        with closing(HTTPConnection(urlsplit(self.url).netloc, timeout=60)) as connection:
            connection.request(method, path, body, headers)
            response = connection.getresponse()
            if response.status >= 400:
                raise RuntimeError(f"{method} {path} answered {response.status}")
            return response.read().decode(), response.getheader("Location", "")


@dataclass
class Player:
    trainer: Trainer
    cookies: str

    def at(self, url: str) -> Browser:
        return Browser(self.trainer.name, self.cookies, url)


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
