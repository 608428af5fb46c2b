import pytest

from battles.ai.win_probability import DOUBLES
from battles.session.planning import plan_in, step_of
from battles.session.viewer_state import ViewerState
from benchmarks.matches import random_setup
from common.errors import RefusedError
from tests.battles.ai.positions import GEN3, gen3, random_positions
from tests.support.players import answer, duel, latest, make_trainer, pokemon


def endings(view, plan=""):
    for option in (each for each in step_of(view, plan).options if not each.blocked):
        further = plan_in(option.choice)
        yield from [option.choice] if further is None else endings(view, further)


@pytest.mark.parametrize("seed", range(4))
def test_the_steps_lead_to_every_choice_and_to_nothing_else(seed):
    for number, state in enumerate(random_positions("gen3", seed, random_setup(DOUBLES, seed))):
        if number % 8 == 0 or state.phase != "choosing":
            view = GEN3.view(state, seed % 2)
            # The last reserve goes to the first of two empty places.
            unasked = {c for c in view.choices if c.startswith("pass") and view.choices_at(0)}
            assert sorted(endings(view)) == sorted(set(view.choices) - unasked)


def test_back_undoes_one_step_and_a_stale_plan_starts_afresh():
    view = GEN3.view(gen3(*[[pokemon("starmie", "surf", "psychic")] * 2] * 2, doubles=True), 0)
    aiming = step_of(view, "move surf, move psychic")
    assert [each.aim for each in aiming.options] == ["2a", "2b", "1a"]
    second = step_of(view, plan_in(aiming.back))
    assert (second.position, {each.aim for each in second.options}) == (1, {""})
    assert step_of(view, plan_in(second.back)) == step_of(view, "move gone, x") == step_of(view)


def test_a_hidden_trap_refuses_a_pair_and_is_known_from_then_on(db):
    foes = [pokemon("dugtrio", "growl", ability="arenatrap"), pokemon("golem", "growl")]
    teams = [[pokemon("machamp", "leer")] * 3, foes]
    battle = duel(make_trainer("Red"), make_trainer("Blue"), teams, doubles=True)
    with pytest.raises(RefusedError, match="Arena Trap"):
        answer(battle, 0, "move leer, switch 3")
    view = GEN3.view(latest(battle).load_state(), 0)
    assert view.choices == ["move leer, move leer"]


def test_a_miss_names_whom_it_missed(db):
    own = [pokemon("starmie", "surf"), pokemon("abra", "splash")]
    foes = [pokemon("aerodactyl", "fly"), pokemon("slowpoke", "splash")]
    battle = duel(make_trainer("Red"), make_trainer("Blue"), [own, foes], doubles=True)
    answer(battle, 0, "move surf, move splash")
    answer(battle, 1, "move fly 1a, move splash")
    lines = [line.text for line in ViewerState.of(latest(battle), 0).lines()]
    assert "Starmie missed the foe’s Aerodactyl!" in lines
