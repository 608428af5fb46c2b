"""A program that uses a server through its public routes."""

import re
from html import unescape
from http.cookiejar import CookieJar
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

from tests.support.players import PASSWORD

CHOICE = re.compile(r'<button[^>]* value="((?:move|switch|continue|pass)[^"]*)"([^>]*)>')


class Visitor:
    def __init__(self, server, name=None):
        self.server, self.cookies = server, CookieJar()
        self.opener = build_opener(ProxyHandler({}), HTTPCookieProcessor(self.cookies))
        if name:
            self.get("/login/")
            self.post("/login/", username=name, password=PASSWORD)
            assert self.session, f"{name} cannot log in"

    @property
    def session(self):
        return self.cookie("pokebattle_session")

    def cookie(self, name):
        return next((cookie.value for cookie in self.cookies if cookie.name == name), None)

    def fetch(self, path, body=None):
        request = Request(self.server.url + path, body, {"Content-Type": MULTIPART_CONTENT})
        with self.opener.open(request, timeout=60) as response:
            self.landed = response.url.removeprefix(self.server.url)
            return response.read()

    def get(self, path):
        return self.fetch(path).decode("utf-8-sig")

    def post(self, path, **fields):
        fields["csrfmiddlewaretoken"] = self.cookie("pokebattle_csrf")
        return self.fetch(path, encode_multipart(BOUNDARY, fields)).decode()

    def play(self, battle):
        """Takes the first choice on offer, if any. Gives whether the battle was still on."""
        page = self.get(f"/battle/{battle}/")
        offered = [choice for choice, rest in CHOICE.findall(page) if "disabled" not in rest]
        if offered:
            self.choose(battle, unescape(offered[0]), decision_on(page))
        return "controls finished" not in page

    def choose(self, battle, choice, decision=0):
        return self.post(f"/battle/{battle}/choose/", decision=decision, choice=choice)

    def sit_down_and_forfeit(self, event):
        page = self.get(event)
        if waiting := re.search(r'name="match" value="(\d+)"', page):
            self.post(f"{event}ready/", match=waiting[1])
        elif playing := re.search(r'href="/battle/(\w+)/">Go to your battle', page):
            self.choose(playing[1], "forfeit")


def decision_on(page):
    return int(re.search(r'name="decision" value="(\d+)"', page)[1])
