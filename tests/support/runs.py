"""Runs for tests."""

from msgspec.structs import replace

from battles.models import Battle
from battles.runs import services
from battles.runs.models import Run
from battles.runs.rules import prompts
from pokedex.worlds.gen3.sets import PokemonSet
from tests.support.players import answer, latest
from tests.support.runtime import run_due

GIANT = PokemonSet(species="mewtwo", level=100, moves=("aerialace", "shockwave"))


def fresh(run):
    return Run.objects.get(pk=run.pk)


def step(run, choice):
    return services.take_step(run.trainer, run.pk, step=fresh(run).step, choice=choice)


def drafted(run):
    for _ in range(3):
        step(run, "take 0")
    return fresh(run)


def staged(run, kind=None, subject="", **changes):
    """Past the draft, with a party that cannot lose, and any kind of place as its first."""
    state = replace(run.state, **{"phase": "map", "offers": [], "party": [GIANT], **changes})
    if kind:
        first = [replace(place, kind=kind, subject=subject) for place in state.route[0]]
        state.route = (tuple(first), *state.route[1:])
    Run.objects.filter(pk=run.pk).update(state=state)
    return fresh(run)


def fight_out(battle):
    """With the first choice each time."""
    while not (battle := latest(battle)).finished:
        if 0 in battle.awaited:
            answer(battle, 0, battle.ruleset.view(battle.load_state(), 0).choices[0])
        else:
            run_due(subjects=[battle.pk])
    return battle


def play_to_the_end(run):
    """Takes no reward."""
    while not (run := fresh(run)).finished:
        keys = [each.key for each in prompts.prompt_of(run.dex, run.state).options]
        if isinstance(after := step(run, "leave" if "leave" in keys else keys[0]), Battle):
            fight_out(after)
    return run
