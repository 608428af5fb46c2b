"""The one write path of a running battle: sockets, forms, the console, computers and clocks."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.db import transaction

from battles import jobs, recent
from battles.committing import OvertakenError, commit
from battles.faults import contained
from battles.models import Battle
from battles.referee import CLOCK_JOB, Referee
from battles.scenes import narrator_of
from trainers.errors import RefusedError

FORFEIT = "forfeit"
TAKE_BACK = "take back"
START_CLOCK = "start clock"
ABANDON = "abandon"


def choose(battle_id: str, *, side: int, decision: int, choice: str) -> None:
    """Answers a decision, and has committed when it returns.

    The choice is one that the side's view offers, `FORFEIT`, `TAKE_BACK`, `START_CLOCK` or, after
    a fault, `ABANDON`. Raises `RefusedError` or `BattleFaultError`.
    """
    with contained(battle_id):
        refusal = _choose(battle_id, side, decision, choice)
    if refusal:
        raise RefusedError(refusal)


def abandon(battle_id: str) -> None:
    """Ends a battle without a result: nothing is won, lost or used up."""
    with transaction.atomic():
        referee = Referee(_locked(battle_id))
        referee.abandon()
        commit(referee)


@contextmanager
def refereed(battle_id: str) -> Iterator[Referee]:
    """The battle, locked and with its clock read, which may have ended it. Saved on leaving."""
    with transaction.atomic():
        referee = Referee(_locked(battle_id))
        referee.charge_clock()
        yield referee
        commit(referee)


@jobs.handles(CLOCK_JOB)
def check_clock(battle_id: str) -> float | None:
    """Sleeps until the earliest that a clock could run out, so no turn has to move the job."""
    try:
        with contained(battle_id), refereed(battle_id) as referee:
            clock = None if referee.battle.finished else referee.battle.clock
    except RefusedError:
        return None
    return max(0.5, min(clock.banks)) if clock else None


def _choose(battle_id: str, side: int, decision: int, choice: str) -> str | None:
    # A battle in memory needs no reading. If it was out of date, even a refusal may be wrong.
    if known := recent.recall(battle_id):
        with suppress(OvertakenError, RefusedError):
            referee = Referee(known.working_copy())
            referee.charge_clock()
            refusal = _act(referee, side, decision, choice)
            commit(referee)
            return refusal
    with refereed(battle_id) as referee:
        return _act(referee, side, decision, choice)


def _act(referee: Referee, side: int, decision: int, choice: str) -> str | None:
    """Raises a refusal that changes nothing, and returns one that must still be saved."""
    if referee.battle.finished:
        return "Time ran out before that choice."
    if choice == FORFEIT:
        referee.stop([side], "forfeit")
    elif choice == ABANDON and referee.battle.faulted:
        referee.abandon()
    elif choice == START_CLOCK:
        _start_clock(referee)
    elif decision != referee.battle.decision:
        raise RefusedError("The battle has moved on, so that choice was not used.")
    elif choice == TAKE_BACK:
        _take_back(referee.battle, side)
    else:
        return _answer(referee, side, choice)
    return None


def _locked(battle_id: str) -> Battle:
    battle = Battle.objects.select_for_update().filter(pk=battle_id).first()
    if battle is None:
        raise RefusedError("That battle no longer exists.")
    if battle.finished:
        raise RefusedError("This battle is over.")
    return battle


def _answer(referee: Referee, side: int, choice: str) -> str | None:
    battle = referee.battle
    if not battle.deciding[side]:
        raise RefusedError("It isn’t your turn.")
    if battle.choices[side] is not None:
        raise RefusedError("You have already chosen.")
    if choice not in referee.ruleset.choices(referee.state, side):
        offered = {option.choice: option for option in battle.view_for(side).options}
        if choice not in offered:
            raise RefusedError("That isn’t one of your choices.")
        if reason := offered[choice].blocked:
            raise RefusedError(f"You can’t choose {offered[choice].label} now: {reason}")
    obstacle = referee.answer(side, choice)
    return " ".join(map(narrator_of(battle, side).say, obstacle)) if obstacle else None


def _take_back(battle: Battle, side: int) -> None:
    if battle.choices[side] is None:
        raise RefusedError("You have no choice to take back.")
    battle.choices[side] = None


def _start_clock(referee: Referee) -> None:
    if referee.battle.clock:
        raise RefusedError("The clock is already on.")
    if any(seat.computer for seat in referee.battle.seats):
        raise RefusedError("There is no clock against the computer.")
    referee.start_clock()
