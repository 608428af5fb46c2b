import pytest
from rich.cells import cell_len

from battles.runs.models import Run
from tests.battles.console.driver import fight, play
from tests.support.players import make_trainer
from tests.support.runs import staged

pytestmark = pytest.mark.django_db


def test_todays_run_is_left_in_a_battle_resumed_and_put_on_the_board():
    make_trainer("Red")
    printed = play("daily run", "board", "daily run", "today", "1", "1", "1", "map", "perks", "0")
    assert "The board shows once you have finished" in printed
    assert all(f"Act {act}" in printed for act in (1, 2, 3))
    staged(Run.objects.get(), "trainer", "water")
    printed += play("daily run", "today", "1")
    printed += play(fight, "take none", "give up", "no", "give up", "yes", "daily run", "board")
    assert "Nobody fainted: 150 points." in printed
    assert "1. Red" in printed
    assert max(map(cell_len, printed.splitlines())) <= 80


def test_a_free_run_takes_a_seed_and_its_party_can_be_rearranged():
    make_trainer("Red")
    play("daily run", "new", "Tall grass", "1", "1", "1", "party", "2", "0")
    state = Run.objects.get(day=None).state
    assert state.seed == "tall grass"
    assert Run.objects.get().step == 4
