from datetime import date, timedelta

import pytest
from msgspec.structs import replace

from battles.ai.puzzles.outcomes import Outcomes
from battles.ai.puzzles.puzzle import Layout, PuzzleSide
from battles.ai.puzzles.solver import Solver
from battles.models import Battle
from battles.puzzles.mode import start_puzzle
from battles.puzzles.progress import Progress, puzzle_of_the_day, puzzles
from battles.session import play
from battles.session.viewer_state import ViewerState
from pokedex.models import Species
from tests.support.players import answer, client_of, latest, make_trainer, pokemon
from tests.support.runtime import run_due

pytestmark = pytest.mark.django_db

PUZZLE = next(each for each in puzzles().values() if each.is_certain and each.difficulty == "easy")


def solve(trainer):
    battle = start_puzzle(trainer, PUZZLE)
    while not (battle := latest(battle)).finished:
        if 0 in battle.awaited:
            solver = Solver(PUZZLE.layout.turns, Outcomes(50_000))
            answer(battle, 0, solver.choose(battle.load_state())[1])
        run_due(subjects=[battle.pk])
    return battle


def test_solving_one_is_rated_once_and_then_explained():
    trainer = make_trainer()
    client, before = client_of(trainer), Progress(trainer).rating
    assert client.get(f"/puzzles/{PUZZLE.id}/").status_code == 302
    assert "Solved!" in client.get(solve(trainer).get_absolute_url()).text
    rating = Progress(trainer).rating
    solve(trainer)
    assert before < rating == Progress(trainer).rating
    assert "How it wins" in client.get(f"/puzzles/{PUZZLE.id}/").text
    assert "1 of" in client.get("/puzzles/").text


def test_its_hints_do_not_hedge():
    sides = [PuzzleSide([pokemon(each, "tackle")]) for each in ("golem", "starmie")]
    battle = start_puzzle(trainer := make_trainer(), replace(PUZZLE, layout=Layout(sides, 2)))
    hints = client_of(trainer).get(f"{battle.get_absolute_url()}hints/").text
    assert "You’re slower" in hints
    assert "likely" not in hints.lower()


def test_giving_up_is_a_miss():
    trainer = make_trainer()
    before, battle = Progress(trainer).rating, start_puzzle(trainer, PUZZLE)
    answer(battle, 0, play.FORFEIT)
    assert Progress(trainer).rating < before
    assert "Not solved" in client_of(trainer).get(battle.get_absolute_url()).text


def test_it_ends_when_its_turns_run_out():
    idle = PuzzleSide([pokemon("chansey", "splash")])
    puzzle = replace(PUZZLE, layout=Layout((idle, idle), 2))
    trainer = make_trainer()
    battle = start_puzzle(trainer, puzzle)
    for _ in range(2):
        assert not latest(battle).finished
        answer(battle, 0, "move splash")
        run_due(subjects=[battle.pk])
    page = client_of(trainer).get(battle.get_absolute_url()).text
    assert "You have run out of turns." in page
    assert "Not solved" in page
    assert "/review/" not in client_of(trainer).get(f"/battle/{battle.pk}/replay/").text


def test_everything_is_on_show():
    view = ViewerState.of(start_puzzle(make_trainer(), PUZZLE), 0).view
    for seen, member in zip(view.sides[1].team, PUZZLE.layout.camps[1].team, strict=True):
        assert [move.id for move in seen.known_moves] == member["moves"]
        assert seen.hp.value == member["hp"]


def test_a_hosts_edits_do_not_undo_one():
    foe = Species.objects.get(world="gen3", slug=PUZZLE.layout.camps[1].team[0]["species"])
    foe.name = "Edited"
    foe.save()
    assert start_puzzle(make_trainer(), PUZZLE).dex.species[foe.slug].name != "Edited"


def test_one_is_picked_by_theme_and_difficulty():
    client = client_of(make_trainer())
    refused = client.post("/puzzles/start/", {"puzzle": "none"}, follow=True)
    assert "no such puzzle" in refused.text
    client.post("/puzzles/start/", {"theme": PUZZLE.theme, "difficulty": "easy"})
    picked = puzzles()[Battle.objects.get().origin["puzzle"]]
    assert (picked.theme, picked.difficulty) == (PUZZLE.theme, "easy")


def test_no_daily_puzzle_comes_twice_before_all_have():
    days = (date(2027, 1, 1) + timedelta(number) for number in range(len(puzzles())))
    assert {puzzle_of_the_day(day).id for day in days} == set(puzzles())
