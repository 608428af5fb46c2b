"""Tabs that tests take turns with, since a new one costs more than the page that it opens."""

from collections import defaultdict
from unittest.mock import Mock

LASTING = ("add_init_script", "on", "route", "route_web_socket")
"""What a test cannot take back, so that its tab is closed after it."""
EMPTY_STORAGE = """(sound) => {
    localStorage.clear();
    sessionStorage.clear();
    if (!sound) localStorage.setItem("pokebattle-sound", "off");
}"""


def empty_storage(page, *, sound=False):
    page.evaluate(EMPTY_STORAGE, sound)


class Tab:
    """The one page of a context, so it shares no cookie with another."""

    def __init__(self, context, scripts, options):
        self.context, self.scripts, self.options = context, scripts, options
        self.page, self.errors = None, []

    def open(self):
        self.page = page = self.context.new_page()
        page.on("pageerror", lambda error: self.errors.append(error.message))
        page.on("console", self.on_console)
        for script in self.scripts:
            page.add_init_script(script)
        watched = [*((page, name) for name in LASTING), (self.context, "new_cdp_session")]
        for owner, name in watched:
            setattr(owner, name, Mock(wraps=getattr(type(owner), name).__get__(owner)))
        self.spies = [getattr(*each) for each in watched]

    def on_console(self, line):
        if "Content Security" in line.text:
            self.errors.append(line.text)

    def reset(self):
        """Returns the script and policy errors that it has met."""
        errors = self.errors[:]
        if any(spy.called for spy in self.spies):
            self.page.close()
            self.page = None
        else:
            self.page.goto("about:blank")
            self.page.mouse.move(0, 0)
            self.page.set_viewport_size(self.options["viewport"])
            self.page.emulate_media(
                color_scheme=self.options["color_scheme"],
                reduced_motion=self.options["reduced_motion"],
            )
        self.context.clear_cookies()
        self.errors.clear()
        return errors


class Tabs:
    def __init__(self, browser):
        self.browser, self.idle, self.lent = browser, defaultdict(list), []

    def lend(self, scripts, options, *, sound):
        """A page with no cookies and nothing stored, whose context has these options."""
        idle = self.idle[scripts, repr(options)]
        tab = idle.pop() if idle else Tab(self.browser.new_context(**options), scripts, options)
        self.lent.append((tab, idle))
        if tab.page is None:
            tab.open()
        # Storage can only be reached from its own site.
        tab.page.goto("/static/css/tokens.css")
        empty_storage(tab.page, sound=sound)
        return tab.page

    def take_back(self):
        errors = []
        while self.lent:
            tab, idle = self.lent.pop()
            errors += tab.reset()
            idle.append(tab)
        return errors
