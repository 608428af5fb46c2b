"""Opens pages in Chromium as a trainer, and notes everything that is wrong on them."""

import os
import re
from pathlib import Path

from axe_playwright_python.base import AXE_SCRIPT

from tests.support.browsers import PHONE, log_in
from tests.support.tabs import empty_storage

DESKTOP = {"width": 1280, "height": 800}
# The markup is the same in both looks, so one needs only the rules that style can break.
RULES_OF_STYLE = ["color-contrast", "link-in-text-block", "scrollable-region-focusable"]
LOOKS = {"light": (PHONE, None), "dark": (DESKTOP, RULES_OF_STYLE)}
SCRIPTS = (AXE_SCRIPT, Path(__file__).with_suffix(".js").read_text())
FETCHED = "performance.getEntriesByType('resource').map(({ name }) => name)"


class Inspector:
    def __init__(self, server, visit, settled_paints):
        self.server, self.settled_paints = server, settled_paints
        self.page = visit(server, "about:blank", scripts=SCRIPTS)
        self.scheme, self.status, self.faults = "light", 200, []

    def __call__(self, trainer, *paths, opening=None, status=200):
        page = self.browser(trainer, status)
        for path in paths:
            assert page.goto(path).status == status, path
            if opening:
                page.wait_for_selector("#connection.good")
                page.keyboard.press(opening)
                page.wait_for_load_state("networkidle")
            self.look_at(f"{trainer} {path} {opening or ''}")
        # No sheet stays docked, and no socket outlives its trainer's cookie.
        empty_storage(page)
        page.goto("about:blank")

    def browser(self, trainer, status=200):
        self.status = status
        self.change_to("light")
        self.page.context.clear_cookies()
        if trainer:
            log_in(self.page.context, self.server, trainer)
        return self.page

    def look_at(self, name):
        """Both looks, the present one first, since each change lays the page out again."""
        for scheme in sorted(LOOKS, key=lambda scheme: scheme != self.scheme):
            self.change_to(scheme)
            size, rules = LOOKS[scheme]
            if self.page.evaluate("document.documentElement.scrollWidth") > size["width"]:
                self.note(f"scrolls sideways at {size['width']} pixels")
            self.run_axe(scheme, name, rules)
        for url in self.page.evaluate(FETCHED):
            if not url.startswith(self.server.url):
                self.note(url)
        self.read_console()

    def change_to(self, scheme):
        if scheme != self.scheme:
            self.scheme = scheme
            self.page.emulate_media(color_scheme=scheme)
            self.page.set_viewport_size(LOOKS[scheme][0])

    def run_axe(self, scheme, name, rules):
        """A paint is a text's style and its ancestors' backgrounds. Axe settles each once."""
        paints = set(self.page.evaluate("inspector.listPaints()"))
        asked = {"rules": rules, "unsettled": [*paints - self.settled_paints]}
        answer = self.page.evaluate("(asked) => inspector.runAxe(asked)", asked)
        self.settled_paints.update(answer["settled"])
        for finding in answer["findings"]:
            self.note(f"{scheme} {finding}")
        if folder := os.environ.get("SCREENSHOTS"):
            file = re.sub(r"\W+", "-", f"{scheme} {name}")
            self.page.screenshot(path=Path(folder, f"{file}.png"), full_page=True)

    def read_console(self):
        for line in self.page.console_messages(filter="all"):
            # Chromium logs the status of an error page itself.
            own_status = self.status != 200 and line.location["url"] == self.page.url
            if line.type == "error" and not (
                own_status and f"status of {self.status}" in line.text
            ):
                self.note(line.text)
        self.page.clear_console_messages()

    def note(self, fault):
        self.faults.append(f"{self.page.url.removeprefix(self.server.url)}: {fault}")
