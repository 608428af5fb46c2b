"""A socket's way to the write path. `answer` stands for another process on the same database."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from django.db import connection

from battles.live.battle import LiveBattle
from battles.models import Battle, Decision
from battles.runtime import writer
from battles.runtime.context import Runtime
from battles.runtime.feeds import Follower
from battles.session import play
from battles.session.commit import commit
from battles.session.faults import BattleFaultError
from battles.session.referee import Referee
from common.errors import RefusedError
from tests.support.players import answer, duel, latest, make_trainer

pytestmark = pytest.mark.postgres


@pytest.fixture
def battles(committed):
    return [duel(make_trainer(f"Red {n}"), make_trainer(f"Blue {n}")) for n in range(3)]


@pytest.fixture
def groups(monkeypatch):
    """The size of each."""
    sizes, real = [], writer._commit
    monkeypatch.setattr(writer, "_commit", lambda group: sizes.append(len(group)) or real(group))
    return sizes


def at_once(*answers):
    """Each is a version of a battle, a side, a decision and a choice. Gives what each raised."""
    runtime = Runtime()

    async def send(battle, side, decision, choice):
        with closing(Follower(runtime.feeds, battle, playing=True)) as follower:
            await play.achoose(runtime, follower.feed, side=side, decision=decision, choice=choice)

    async def together():
        raised = await asyncio.gather(*(send(*each) for each in answers), return_exceptions=True)
        await runtime.writer.alone(lambda: connection.close())
        assert runtime.feeds == {}
        return raised

    # On its own thread: once a browser test has run, Playwright owns this one's event loop.
    with ThreadPoolExecutor() as pool:
        return pool.submit(asyncio.run, together()).result()


def test_choices_that_come_together_are_one_transaction_and_one_version_a_battle(battles, groups):
    live = list(map(LiveBattle.of, battles))
    choices = list(enumerate(("move leer", "move growl")))
    raised = at_once(*((each, side, 1, choice) for each in live for side, choice in choices))
    assert (raised, groups) == ([None] * 6, [3])
    for before, after in zip(live, map(latest, battles), strict=True):
        assert (after.decision, after.version) == (2, before.version + 1)


def test_one_battles_failure_does_not_fail_its_group(battles, groups):
    for battle in battles:
        answer(battle, 0, "move leer")
    squatter = battles[1].decisions.get()
    squatter.pk, squatter.number = None, 1
    squatter.save()
    raised = at_once(*((LiveBattle.of(latest(each)), 1, 1, "move growl") for each in battles))
    assert list(map(type, raised)) == [type(None), BattleFaultError, type(None)]
    assert (groups, [latest(each).decision for each in battles]) == ([3], [2, 1, 2])


def test_a_foes_bad_choice_does_not_lose_ones_own(battles):
    live = LiveBattle.of(battles[0])
    raised = at_once((live, 0, 1, "move leer"), (live, 1, 1, "move splash"))
    assert list(map(type, raised)) == [type(None), RefusedError]
    assert latest(battles[0]).choices == ["move leer", None]


def test_a_write_from_a_stale_feed_is_done_again_from_the_row(battles):
    answer(battles[0], 0, "move leer")
    stale = LiveBattle.of(latest(battles[0]))
    answer(battles[0], 0, play.TAKE_BACK)
    answer(battles[0], 0, "move crosschop")
    assert at_once((stale, 1, 1, "move growl")) == [None]
    assert battles[0].decisions.get(number=1).choices == ["move crosschop", "move growl"]


def test_a_refusal_from_a_stale_feed_is_not_believed(battles):
    stale = LiveBattle.of(battles[0])
    answer(battles[0], 0, "move leer")
    answer(battles[0], 1, "move growl")
    assert at_once((stale, 0, 2, "move leer")) == [None]
    assert latest(battles[0]).choices == ["move leer", None]


def test_a_commit_from_an_old_version_writes_nothing(battles):
    late = Referee(LiveBattle.of(battles[0]))
    late.stop([0], "forfeit")
    answer(battles[0], 1, "move growl")
    assert not commit(late.change())
    assert (latest(battles[0]).finished, Decision.objects.count()) == (None, 3)


def test_a_version_is_not_changed_by_playing_on_from_it(battles):
    before = LiveBattle.of(battles[0])
    saved = before.ruleset.save(before.position.state)
    at_once((before, 0, 1, "move crosschop"), (before, 1, 1, "move tackle"))
    assert (before.decision, before.ruleset.save(before.position.state)) == (1, saved)
    assert before.latest().position.view(0) != before.position.view(0)


def test_what_never_changes_is_stored_once(battles):
    for side, choice in enumerate(("move crosschop", "move tackle")):
        answer(battles[0], side, choice)
    stored = Battle.objects.get(pk=battles[0].pk)
    assert "ivs" not in str(stored.state)
    assert "ivs" in str(stored.ruleset.save(stored.load_state()))
