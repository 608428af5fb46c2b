"""Puzzles: today's, or the next that suits the trainer."""

from django.utils import timezone

from battles.ai.puzzles.explaining import variations_of
from battles.console.battle.fighting import fight
from battles.console.session import ConsoleSession
from battles.console.ui import menus
from battles.console.ui.drawing import card, note
from battles.console.ui.menus import Entry
from battles.models import Battle
from battles.puzzles.mode import goal_of, start_puzzle
from battles.puzzles.progress import Progress, puzzle_of_the_day, puzzles
from battles.review.explanations import story_of
from battles.session.viewer_state import narrator_of


def solve(session: ConsoleSession) -> None:
    terminal = session.terminal
    while True:
        progress = Progress(session.trainer)
        terminal.heading(f"Puzzles · rating {progress.rating}")
        offered = {
            "Next": progress.next_puzzle(),
            "Today’s": puzzle_of_the_day(timezone.localdate()),
        }
        entries = [Entry(label, each, [note(each.difficulty)]) for label, each in offered.items()]
        if (puzzle := menus.pick(terminal, "Which puzzle?", entries)) is None:
            return
        terminal.say(f"{goal_of(puzzle)} Info shows all that the foe has.", "title")
        play_out(session, session.call(start_puzzle, puzzle, seed=session.seed()))


def play_out(session: ConsoleSession, battle: Battle) -> None:
    terminal, battle = session.terminal, fight(session, battle, [0])
    report, puzzle = battle.seats[0].report, puzzles().get(battle.origin["puzzle"])
    change = f" ({report['change']:+})" if report.get("change") else ""
    terminal.say(("Solved!" if report.get("solved") else "Not solved.") + change, "title")
    if puzzle and menus.pick(terminal, "What now?", [Entry("Explain", True)], back="Done"):
        answer = variations_of(battle.dex, puzzle.layout)[puzzle.solution.key]
        turns = (story_of(narrator_of(battle, 0), events) for events in answer.turns)
        terminal.show(card(f"The answer is {answer.name}", *turns))
        terminal.pause()
