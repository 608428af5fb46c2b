"""The display for `--server` where there is no screen to fill: a script, or a screen reader."""

from battles.console.ui.screen.menu import text_of
from battles.console.ui.screen.messages import GO_ON, Answer, Message, Pin, Print, Question
from battles.console.ui.terminal import END_OF_LINES, Terminal


class LineDisplay:
    def __init__(self, terminal: Terminal) -> None:
        self._terminal, self._question = terminal, Question()
        self._pinned: list[str] = []
        self._typed: list[str] = []

    def send(self, message: Message) -> None:
        say = self._terminal.say
        match message:
            case Print(rows):
                say("\n".join(map(text_of, rows)))
            case Pin(rows):
                # Only how things stand when something is asked, and not each frame before that.
                self._pinned = list(map(text_of, rows))
            case Question():
                self._question, self._typed = message, []
                if message.number:
                    self._put(message)

    def receive(self, seconds: float) -> Answer | None:
        question = self._question
        is_pause = [each.label for each in question.choices] == [GO_ON]
        if is_pause and not self._terminal.keyboard.interactive:
            self._question = Question()
            return Answer(question.number, "")
        if not question.number or (line := self._terminal.keyboard.read(seconds)) is None:
            return None
        if question.takes_lines and line != END_OF_LINES:
            self._typed.append(line)
            return None
        self._question = Question()
        return Answer(question.number, "\n".join(self._typed) if question.takes_lines else line)

    def _put(self, question: Question) -> None:
        listed = [
            f"{each.answer if each.answer.isdecimal() else '':>2} {text_of(each.row) or each.label}"
            for each in question.choices
        ]
        ending = f" End with a line that is only “{END_OF_LINES}”." * question.takes_lines
        for line in [*self._pinned, *listed, f"{question.text}{ending} >"]:
            self._terminal.say(line.rstrip())
        self._pinned = []
