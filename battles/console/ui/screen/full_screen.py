"""The display that fills this terminal, and its keys."""

import asyncio
import signal
import sys
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from queue import Empty, SimpleQueue
from threading import Thread

from prompt_toolkit import Application
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import FormattedTextControl, Layout, Window
from prompt_toolkit.output import ColorDepth
from prompt_toolkit.styles import ANSI_COLOR_NAMES
from rich.console import Console

from battles.console.ui.screen.menu import Menu
from battles.console.ui.screen.messages import (
    LONGEST_TEXT,
    Answer,
    Choice,
    Display,
    Message,
    Pause,
    Question,
    Span,
)
from battles.console.ui.screen.page import Page
from battles.console.ui.terminal import WIDTH, printable

_FAREWELL_SECONDS = 3
_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class FullScreen:
    def __init__(self, *, has_colour: bool) -> None:
        self._page = Page()
        self._answers: SimpleQueue[Answer] = SimpleQueue()
        self._messages: asyncio.Queue[Message | None] = asyncio.Queue()
        self._typed_ahead: deque[tuple[str, str]] = deque()
        self._has_left = False
        keys = KeyBindings()
        # prompt_toolkit's own bindings would take any key that is not named here.
        named = (
            "enter",
            "c-j",
            "escape",
            "backspace",
            "c-c",
            "c-d",
            "c-u",
            "pageup",
            "pagedown",
            *_ARROWS,
        )
        for key in (Keys.Any, Keys.BracketedPaste, *named):
            keys.add(key, eager=key != Keys.Any)(self._press)
        true_colour = ColorDepth.TRUE_COLOR if Console().color_system == "truecolor" else None
        self._app: Application[None] = Application(
            Layout(Window(FormattedTextControl(self._draw, show_cursor=False))),
            key_bindings=keys,
            full_screen=True,
            color_depth=true_colour if has_colour else ColorDepth.MONOCHROME,
        )
        self._app.ttimeoutlen = 0.05

    def run(self, game: Callable[[Display], None]) -> None:
        """The game has a thread of its own. What it raises is raised here, with the screen gone."""
        outcome: Future[None] = Future()

        def play() -> None:
            try:
                game(self)
                outcome.set_result(None)
            except BaseException as error:
                outcome.set_exception(error)
            self.send(None)

        thread = Thread(target=play, daemon=True)

        def begin() -> None:
            self._loop = asyncio.get_running_loop()
            if sys.platform != "win32":
                self._loop.add_signal_handler(signal.SIGTERM, self._leave)
            self._app.create_background_task(self._play_out())
            thread.start()

        try:
            self._app.run(pre_run=begin)
        finally:
            self._has_left = True
            thread.join(_FAREWELL_SECONDS)
        if outcome.done():
            outcome.result()

    def send(self, message: Message | None) -> None:
        if not self._has_left:
            self._loop.call_soon_threadsafe(self._messages.put_nowait, message)

    def receive(self, seconds: float) -> Answer | None:
        if self._has_left:
            raise EOFError
        try:
            return self._answers.get(timeout=seconds)
        except Empty:
            return None

    async def _play_out(self) -> None:
        """Keys typed ahead answer the next question, unless they had something to skip."""
        has_paused = False
        while (message := await self._messages.get()) is not None:
            self._page.take(message)
            self._app.invalidate()
            if isinstance(message, Pause):
                has_paused = True
                if not self._typed_ahead:
                    await asyncio.sleep(message.seconds)
            elif isinstance(message, Question) and message.number:
                if has_paused:
                    self._typed_ahead.clear()
                has_paused = False
                while self._typed_ahead and self._page.question.number:
                    self._take(*self._typed_ahead.popleft())
        self._leave()

    def _leave(self) -> None:
        if not self._has_left:
            self._has_left = True
            self._app.exit()

    def _draw(self) -> StyleAndTextTuples:
        height, columns = self._app.output.get_size()
        margin, drawn = " " * max(0, (columns - WIDTH) // 2), StyleAndTextTuples()
        for row in self._page.rows(min(columns, WIDTH), height)[-height:]:
            drawn.append(("", f"\n{margin}" if drawn else margin))
            drawn += ((_style_of(span), printable(span.text).replace("\n", "")) for span in row)
        return drawn

    def _press(self, event: KeyPressEvent) -> None:
        key = event.key_sequence[0].key
        self._take(str(getattr(key, "value", key)), event.data)

    def _take(self, key: str, data: str) -> None:
        page = self._page
        if key == "c-c":
            self._leave()
        elif page.shows_help:
            page.shows_help = False
        elif key in ("pageup", "pagedown"):
            page.scroll(1 if key == "pageup" else -1)
        elif not page.question.number:
            self._typed_ahead.append((key, data))
        elif page.menu:
            self._choose(page.menu, key)
        else:
            self._type(key, data)

    def _choose(self, menu: Menu, key: str) -> None:
        if key in _ARROWS:
            menu.move(*_ARROWS[key])
        elif key in ("c-m", "c-j"):
            self._pick(menu.marked if menu.marked in menu.shown else None)
        elif menu.search is not None:
            text = menu.search[:-1] if key == "c-h" else menu.search + key * (len(key) == 1)
            menu.find(None if key == "escape" else text)
        elif key == "/":
            menu.find("")
        elif key == "?":
            self._page.shows_help = True
        else:
            self._pick(menu.way_out if key == "escape" else menu.keyed(key.lower()))

    def _pick(self, choice: Choice | None) -> None:
        if choice:
            self._answer(choice.answer)

    def _type(self, key: str, data: str) -> None:
        page, takes_lines = self._page, self._page.question.takes_lines
        if key == "escape":
            self._answer("", is_back=True)
        elif key == "c-u":
            page.typed = ""
        elif key in (("c-d",) if takes_lines else ("c-m", "c-j")):
            self._answer(page.typed)
        elif key == "c-h":
            page.typed = page.typed[:-1]
        elif len(key) == 1 or key in ("c-m", "c-j", Keys.BracketedPaste):
            text = data.replace("\r\n", "\n").replace("\r", "\n").replace("\t", " ")
            text = printable(text if takes_lines else text.replace("\n", " "))
            page.typed = (page.typed + text)[: LONGEST_TEXT + 1]

    def _answer(self, text: str, *, is_back: bool = False) -> None:
        self._answers.put(Answer(self._page.question.number, text, is_back))
        self._page.answered()


def _style_of(span: Span) -> str:
    colours = (("fg", span.ink), ("bg", span.paper))
    known = (f"{part}:{c}" for part, c in colours if c[:1] == "#" or c in ANSI_COLOR_NAMES)
    return " ".join([*known, *["bold"] * span.bold])
