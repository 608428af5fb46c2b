from itertools import chain
from typing import Any, get_args

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone

from battles.ai.puzzles.explaining import variations_of
from battles.ai.puzzles.puzzle import Difficulty, Theme
from battles.engine.gen3 import RULESET
from battles.engine.wording import Narrator
from battles.puzzles.mode import DEFENDER, WORLD, goal_of, start_puzzle
from battles.puzzles.progress import Progress, puzzle_of_the_day, puzzles
from battles.review.explanations import story_of
from battles.web.cards import teams_of
from battles.web.layout import Viewpoint
from common.errors import RefusedError
from pokedex.snapshots import dex_at, shipped_snapshot
from trainers.models import Trainer
from trainers.views.access import trainer_action, trainer_page

THEMES: dict[Theme, str] = {
    "attack": "The biggest hit is not the right one.",
    "priority": "Strike first, at the right moment.",
    "sacrifice": "Give one Pokémon up to win with another.",
    "set-up": "Spend a turn, to win the next ones.",
    "stall": "Let time do the work.",
    "status": "Weaken it before you fight it.",
    "switch": "Have the right one on the field.",
}


@trainer_page
def index(request: HttpRequest, trainer: Trainer) -> HttpResponse:
    progress, daily = Progress(trainer), puzzle_of_the_day(timezone.localdate())

    def count(theme: str, difficulty: str) -> dict[str, Any]:
        found = [p for p in puzzles().values() if (p.theme, p.difficulty) == (theme, difficulty)]
        solved = sum(map(progress.has_solved, found))
        return {"difficulty": difficulty, "all": len(found), "solved": solved}

    context = {
        "rating": progress.rating,
        "solved": sum(map(progress.has_solved, puzzles().values())),
        "total": len(puzzles()),
        "daily": daily,
        "goal": goal_of(daily),
        "attempt": progress.attempts.get(daily.id),
        "themes": [
            (theme, words, [count(theme, each) for each in get_args(Difficulty)])
            for theme, words in THEMES.items()
        ],
    }
    return render(request, "puzzles/index.html", context)


@trainer_action(then="puzzles:index")
def start(request: HttpRequest, trainer: Trainer) -> HttpResponse:
    posted = request.POST
    if "puzzle" not in posted:
        puzzle = Progress(trainer).next_puzzle(
            posted.get("theme", ""), posted.get("difficulty", "")
        )
    elif posted["puzzle"] in puzzles():
        puzzle = puzzles()[request.POST.get("puzzle", "")]
    else:
        raise RefusedError("There is no such puzzle.")
    return redirect(start_puzzle(trainer, puzzle))


@trainer_page
def explanation(request: HttpRequest, trainer: Trainer, puzzle_id: str) -> HttpResponse:
    if (puzzle := puzzles().get(puzzle_id)) is None:
        raise Http404
    if puzzle_id not in Progress(trainer).attempts:
        messages.error(request, "A puzzle is explained once you have tried it.")
        return redirect("puzzles:index")
    dex, names = dex_at(shipped_snapshot(WORLD)), [trainer.name, DEFENDER.name]
    others = variations_of(dex, puzzle.layout)
    answer = others.pop(puzzle.solution.key)
    narrator = Narrator(RULESET.lines, (names[0], names[1]), 0)
    view = RULESET.view(puzzle.layout.position(dex), 0)
    context = {
        "puzzle": puzzle,
        "goal": goal_of(puzzle),
        "key": answer.name,
        "turns": [story_of(narrator, events) for events in answer.turns],
        "refutations": [
            (each.name, story_of(narrator, chain(*each.turns)), each.result)
            for each in others.values()
        ],
        "teams": teams_of(Viewpoint(WORLD, dex, 0, 0), view, names),
        "viewer_state": {"world": WORLD},
    }
    return render(request, "puzzles/explanation.html", context)
