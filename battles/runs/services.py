"""Starting a run, and the one way to take a step in it."""

import hashlib
import unicodedata
from typing import Any

import msgspec
from django.db import transaction
from django.utils import timezone

from battles.lobby.practice import begin_alone
from battles.models import Battle
from battles.models.settings import BattleSettings
from battles.runs.mode import RunMode
from battles.runs.models import WORLD, Day, Fight, Run, new_seed
from battles.runs.records import record_of
from battles.runs.rules import fights, prompts
from battles.runs.rules.state import FLOORS
from battles.session.start import Participant, start_battle
from common.errors import RefusedError
from pokedex.snapshots import current_snapshot, dex_at
from trainers.locking import lock
from trainers.models import Trainer

LONGEST_SEED = 40


@transaction.atomic
def start_daily(trainer: Trainer) -> Run:
    """Or gives the one attempt that the trainer has already begun."""
    lock(trainer)
    today = timezone.localdate()
    if begun := trainer.runs.filter(day=today).first():
        return begun
    day, _ = Day.objects.get_or_create(
        date=today, defaults={"snapshot_id": current_snapshot(WORLD)}
    )
    return _start(trainer, day.seed, 1, day.snapshot_id, day)


@transaction.atomic
def start_free(trainer: Trainer, *, seed: str = "", rank: int = 1) -> Run:
    """Case and spacing do not change a seed. With none, one is drawn."""
    lock(trainer)
    seed = " ".join(unicodedata.normalize("NFKC", seed).casefold().split())
    if len(seed) > LONGEST_SEED or not seed.isprintable():
        raise RefusedError(f"A seed is a line of at most {LONGEST_SEED} characters.")
    if rank not in (ranks := record_of(trainer).open_ranks):
        raise RefusedError(f"Your ranks go up to {ranks[-1]}. Clearing a run opens the next.")
    if trainer.runs.filter(day=None, finished=None).exists():
        raise RefusedError("You have a free run going. Finish it, or give it up.")
    # One that was given up before its first floor is not worth a line of history.
    trainer.runs.filter(day=None, score=0, fights=None).delete()
    return _start(trainer, seed or new_seed()[:8], rank, current_snapshot(WORLD))


@transaction.atomic
def take_step(trainer: Trainer, run_id: str, *, step: int, choice: str) -> Run | Battle:
    """Gives the battle that the choice begins, or else the run."""
    lock(trainer)
    if (run := trainer.runs.filter(pk=run_id).first()) is None:
        raise RefusedError("That is not one of your runs.")
    if step != run.step:
        raise RefusedError("The run has moved on, so that choice was not used.")
    if battle_in(run):
        raise RefusedError("This run is in a battle. Finish that first.")
    prompts.choose(run.dex, run.state, choice)
    run.store()
    return _fight(trainer, run) if run.state.phase == "battle" else run


def battle_in(run: Run) -> Battle | None:
    running = Battle.objects.filter(fight__run=run, finished=None).defer("state")
    return running.first() if run.state.phase == "battle" else None


def _start(trainer: Trainer, seed: str, rank: int, snapshot: str, day: Day | None = None) -> Run:
    if trainer.world != WORLD:
        raise RefusedError("Runs are in the Gen 3 world.")
    state = prompts.new_run(dex_at(snapshot), seed, rank)
    return trainer.runs.create(day=day, snapshot_id=snapshot, rank=rank, state=state)


def _fight(trainer: Trainer, run: Run) -> Battle:
    begin_alone(trainer)
    state, foe = run.state, fights.foe_of(run.dex, run.state)
    floor, lane, is_wild = len(state.path) - 1, state.path[-1], state.place.kind == "wild"
    act, step = divmod(floor, FLOORS)
    own: Any = msgspec.to_builtins(state.party)
    battle = start_battle(
        world=WORLD,
        mode=RunMode.key,
        settings=BattleSettings(
            title=f"Act {act + 1}, {'boss' if step == FLOORS - 1 else f'floor {step + 1}'}",
            rules=fights.RULES,
            team_source="run",
            doubles=foe.doubles and len(own) > 1,
            wild=is_wild,
            private=True,
            scenery=state.place.terrain,
            greeting=foe.greeting,
            stakes=f"It ends your run{', and today has no second attempt' * run.is_todays}.",
        ),
        participants=[
            Participant(
                name=trainer.name,
                trainer=trainer,
                team=own,
                bag=state.bag if is_wild else {},
                perks=tuple(state.perks),
            ),
            Participant(
                name=foe.name,
                computer=foe.computer,
                character=foe.portrait,
                team=msgspec.to_builtins(foe.team),
                perks=foe.perks,
            ),
        ],
        origin={"run": run.pk, "floor": floor, "lane": lane},
        snapshot=run.snapshot_id,
        seed=hashlib.sha256(f"{state.seed}/{floor}/{lane}".encode()).hexdigest(),
    )
    Fight.objects.create(battle=battle, run=run, floor=floor)
    return battle
