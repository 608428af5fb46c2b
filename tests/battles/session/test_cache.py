"""Two runtimes stand for two processes on one database."""

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from battles.live.battle import LiveBattle
from battles.live.cache import BattleCache
from battles.runtime.context import Runtime
from battles.session import play
from battles.session.commit import VersionConflictError, commit
from battles.session.referee import Referee
from common.errors import RefusedError
from tests.support.players import duel, latest, make_trainer
from tests.support.runtime import choose, committing


@pytest.fixture
def battle(db):
    return duel(make_trainer("Red"), make_trainer("Blue"))


def send(runtime, battle, side, choice, decision=1):
    choose(battle.pk, runtime=runtime, side=side, decision=decision, choice=choice)


def test_a_cached_battle_plays_its_turn_without_reading(battle):
    here = Runtime()
    send(here, battle, 0, "move leer")
    with CaptureQueriesContext(connection) as queries:
        send(here, battle, 1, "move growl")
    assert not [query for query in queries if query["sql"].startswith("SELECT")]
    cached, stored = here.cache.get(battle.pk), LiveBattle.of(latest(battle))
    assert (cached.version, cached.decision) == (stored.version, 2)
    assert cached.position.view(0) == stored.position.view(0)
    assert cached.events_since(1) == stored.events_since(1)


def test_a_write_from_a_stale_entry_is_done_again_from_the_row(battle):
    here, there = Runtime(), Runtime()
    send(here, battle, 0, "move leer")
    send(there, battle, 0, play.TAKE_BACK)
    send(there, battle, 0, "move crosschop")
    send(here, battle, 1, "move growl")
    assert battle.decisions.get(number=1).choices == ["move crosschop", "move growl"]


def test_a_refusal_from_a_stale_entry_is_not_believed(battle):
    here, there = Runtime(), Runtime()
    send(here, battle, 0, "move leer")
    send(there, battle, 1, "move growl")
    send(here, battle, 0, "move leer", decision=2)
    assert latest(battle).choices == ["move leer", None]


def test_a_commit_from_an_old_version_writes_nothing(battle):
    late = Referee(LiveBattle.of(battle))
    late.stop([0], "forfeit")
    send(Runtime(), battle, 1, "move growl")
    with pytest.raises(VersionConflictError):
        commit(late)
    assert (latest(battle).finished, battle.decisions.count()) == (None, 1)


def test_a_version_is_not_changed_by_playing_on_from_it(battle):
    here = Runtime()
    send(here, battle, 0, "move crosschop")
    before = here.cache.get(battle.pk)
    send(here, battle, 1, "move tackle")
    assert (before.decision, before.choices) == (1, ("move crosschop", None))
    assert battle.ruleset.save(before.position.state) == before.position.saved


def test_what_is_rolled_back_is_not_cached(battle):
    here = Runtime()
    with committing(), transaction.atomic():
        play.choose(here, battle.pk, side=0, decision=1, choice="move leer")
        transaction.set_rollback(True)
    assert here.cache.get(battle.pk) is None


def test_a_finished_battle_leaves_the_cache(battle):
    here = Runtime()
    send(here, battle, 0, "move leer")
    send(here, battle, 1, play.FORFEIT)
    assert here.cache.get(battle.pk) is None
    with pytest.raises(RefusedError, match="over"):
        send(here, battle, 0, "move leer")


def test_the_cache_keeps_the_newest_version_of_the_latest_battles(battle):
    cache, old = BattleCache(capacity=1), LiveBattle.of(battle)
    send(Runtime(cache=cache), battle, 0, "move leer")
    cache.put(old)
    assert cache.get(battle.pk).version == old.version + 1
    cache.put(LiveBattle.of(duel(make_trainer("May"), make_trainer("Max"))))
    assert cache.get(battle.pk) is None
