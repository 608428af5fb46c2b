"""The one write path of a running battle: sockets, forms, the console, computers and clocks."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from django.db import transaction

from battles.live.battle import LiveBattle
from battles.models import Battle
from battles.runtime import jobs
from battles.runtime.context import Runtime
from battles.runtime.feeds import Answer, Feed
from battles.session.commit import commit
from battles.session.faults import contained
from battles.session.referee import CLOCK_JOB, Referee
from battles.session.viewer_state import narrator_of
from common.database.outages import outage_of
from common.errors import RefusedError

FORFEIT = "forfeit"
TAKE_BACK = "take back"
START_CLOCK = "start clock"
ABANDON = "abandon"


def choose(runtime: Runtime, battle_id: str, *, side: int, decision: int, choice: str) -> None:
    """Answers a decision, and has committed when it returns.

    The choice is one that the side's view offers, `FORFEIT`, `TAKE_BACK`, `START_CLOCK` or, after
    a fault, `ABANDON`. Raises `RefusedError` or `BattleFaultError`.
    """
    with contained(battle_id), transaction.atomic():
        referee = Referee(_locked(battle_id), computer_pace=runtime.computer_pace)
        referee.charge_clock()
        refusal = _act(referee, side, decision, choice)
        commit(referee.change())
    if refusal:
        raise RefusedError(refusal)


async def achoose(runtime: Runtime, feed: Feed, *, side: int, decision: int, choice: str) -> None:
    """`choose` for a socket: played from the feed, on the event loop, and committed in a group.

    Whatever goes wrong that way, even a refusal, may come of a feed that is out of date or of
    another's choice. So it is done again from the locked row, which has the last word.
    """
    answer = Answer(side, decision, choice)
    feed.answers.append(answer)
    # The foe's may have arrived with it, and then one version holds both.
    await asyncio.sleep(0)
    async with feed.choosing:
        if answer in feed.answers:
            answers, feed.answers = feed.answers, []
            await _play_from_feed(runtime, feed.battle, answers)
        if not answer.is_committed:
            await runtime.writer.alone(
                partial(
                    choose, runtime, feed.battle.id, side=side, decision=decision, choice=choice
                )
            )


async def _play_from_feed(runtime: Runtime, battle: LiveBattle, answers: list[Answer]) -> None:
    try:
        referee = Referee(battle, computer_pace=runtime.computer_pace)
        referee.charge_clock()
        if any(_act(referee, each.side, each.decision, each.choice) for each in answers):
            return
        # An ending locks trainers, which a group must not wait for.
        write = runtime.writer.alone if referee.battle.finished else runtime.writer.together
        is_committed = await write(partial(commit, referee.change()))
    except Exception as error:
        if outage_of(error):
            with contained(battle.id):
                raise
    else:
        for each in answers:
            each.is_committed = is_committed


def forfeit(battle_id: str, side: int) -> None:
    """For a player who is taken out of a battle, as by a ban."""
    with contained(battle_id), refereed(battle_id) as referee:
        if not referee.battle.finished:
            referee.stop([side], "forfeit")


def abandon(battle_id: str) -> None:
    """Ends a battle without a result: nothing is won, lost or used up."""
    with transaction.atomic():
        referee = Referee(_locked(battle_id))
        referee.abandon()
        commit(referee.change())


@contextmanager
def refereed(battle_id: str) -> Iterator[Referee]:
    """The battle, locked and with its clock read, which may have ended it. Saved on leaving."""
    with transaction.atomic():
        referee = Referee(_locked(battle_id))
        referee.charge_clock()
        yield referee
        commit(referee.change())


@jobs.handles(CLOCK_JOB)
def check_clock(_: Runtime, battle_id: str) -> float | None:
    """Sleeps until the earliest that a clock could run out, so no turn has to move the job."""
    try:
        with contained(battle_id), refereed(battle_id) as referee:
            clock = None if referee.battle.finished else referee.battle.clock
    except RefusedError:
        return None
    return max(0.5, min(clock.banks)) if clock else None


def _act(referee: Referee, side: int, decision: int, choice: str) -> str | None:
    """Raises a refusal that changes nothing, and returns one that must still be saved."""
    if referee.battle.finished:
        return "Time ran out before that choice."
    if choice == FORFEIT:
        referee.stop([side], "forfeit")
    elif choice == ABANDON:
        _abandon(referee)
    elif choice == START_CLOCK:
        _start_clock(referee)
    elif decision != referee.battle.decision:
        raise RefusedError("The battle has moved on, so that choice was not used.")
    elif choice == TAKE_BACK:
        _take_back(referee, side)
    else:
        return _answer(referee, side, choice)
    return None


def _locked(battle_id: str) -> LiveBattle:
    battle = Battle.objects.select_for_update().filter(pk=battle_id).first()
    if battle is None:
        raise RefusedError("That battle no longer exists.")
    if battle.finished:
        raise RefusedError("This battle is over.")
    return LiveBattle.of(battle)


def _answer(referee: Referee, side: int, choice: str) -> str | None:
    battle = referee.battle
    if not battle.deciding[side]:
        raise RefusedError("It isn’t your turn.")
    if battle.choices[side] is not None:
        raise RefusedError("You have already chosen.")
    if not referee.allows(side, choice):
        view = battle.position.view(side)
        if blocked := next((each for each in view.options_in(choice) if each.blocked), None):
            raise RefusedError(f"You can’t choose {blocked.label} now: {blocked.blocked}")
        if choice not in view.choices:
            raise RefusedError("That isn’t one of your choices.")
    obstacle = referee.answer(side, choice)
    return " ".join(map(narrator_of(battle, side).say, obstacle)) if obstacle else None


def _take_back(referee: Referee, side: int) -> None:
    if referee.battle.choices[side] is None:
        raise RefusedError("You have no choice to take back.")
    referee.take_back(side)


def _abandon(referee: Referee) -> None:
    if not referee.battle.faulted:
        raise RefusedError("This battle is working, so it goes on. To leave it, forfeit.")
    referee.abandon()


def _start_clock(referee: Referee) -> None:
    if referee.battle.clock:
        raise RefusedError("The clock is already on.")
    if any(seat.computer for seat in referee.battle.seats):
        raise RefusedError("There is no clock against the computer.")
    referee.start_clock()
