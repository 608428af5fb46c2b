import pytest
from django.db.models import F

from battles.models import Battle, Heartbeat, Job
from battles.runtime import gametime
from battles.session import play
from battles.session.viewer_state import ViewerState
from common.errors import RefusedError
from tests.support.players import answer, duel, latest, make_trainer
from tests.support.runtime import run_due


@pytest.fixture
def battle(db, game_time):
    return duel(make_trainer("Red"), make_trainer("Blue"), clock_always_on=True)


def seconds_left(battle):
    return ViewerState.of(latest(battle), None).seconds_left


def ending_after(seconds, battle, game_time):
    game_time.advance(seconds)
    run_due()
    return latest(battle).winner, latest(battle).ending


def test_only_thinking_is_charged_and_a_turn_adds_ten_seconds(battle, game_time):
    game_time.advance(20)
    answer(battle, 0, "move leer")
    game_time.advance(30)
    assert seconds_left(battle) == [130, 100]
    answer(battle, 1, "move growl")
    assert seconds_left(battle) == [140, 110]


@pytest.mark.parametrize(
    ("bank", "cap", "left"),
    [(150, 155, [140, 155]), (150, None, [140, 160]), (200, 185, [185, 200])],
)
def test_a_turn_adds_nothing_beyond_the_cap_and_takes_nothing_away(db, game_time, bank, cap, left):
    settings = {"clock_always_on": True, "bank_seconds": bank, "bank_cap_seconds": cap}
    battle = duel(make_trainer("Red"), make_trainer("Blue"), **settings)
    answer(battle, 1, "move growl")
    game_time.advance(20)
    answer(battle, 0, "move leer")
    assert seconds_left(battle) == left


def test_taking_back_restarts_the_clock(battle, game_time):
    answer(battle, 0, "move leer")
    game_time.advance(10)
    answer(battle, 0, play.TAKE_BACK)
    game_time.advance(10)
    assert seconds_left(battle) == [140, 130]


def test_running_out_loses(battle, game_time):
    answer(battle, 0, "move leer")
    assert ending_after(149, battle, game_time) == (None, "")
    assert ending_after(1, battle, game_time) == (0, "timeout")
    assert not Job.objects.filter(kind="clock").exists()


def test_the_deadline_follows_the_time_gained(battle, game_time):
    answer(battle, 0, "move leer")
    answer(battle, 1, "move growl")
    answer(battle, 1, "move growl")
    assert ending_after(155, battle, game_time) == (None, "")
    assert ending_after(5, battle, game_time) == (1, "timeout")


def test_both_running_out_is_a_draw(battle, game_time):
    assert ending_after(150, battle, game_time) == (None, "timeout")


def test_a_late_choice_does_not_beat_the_clock(battle, game_time):
    answer(battle, 0, "move leer")
    game_time.advance(151)
    with pytest.raises(RefusedError, match="Time ran out"):
        answer(battle, 1, "move growl")
    assert latest(battle).winner == 0


def test_nobody_loses_on_time_to_a_server_error(battle, game_time):
    answer(battle, 0, "move leer")
    Battle.objects.update(faulted=True, version=F("version") + 1)
    assert ending_after(150, battle, game_time) == (None, "abandoned")


def test_an_untimed_battle_gets_its_clock_on_request(db, game_time):
    battle = duel(make_trainer("Red"), make_trainer("Blue"))
    answer(battle, 0, "move leer")
    assert ending_after(9999, battle, game_time) == (None, "")
    answer(battle, 0, play.START_CLOCK)
    with pytest.raises(RefusedError, match="already on"):
        answer(battle, 1, play.START_CLOCK)
    assert ending_after(150, battle, game_time) == (0, "timeout")


def test_game_time_stands_still_while_no_server_beats(db, monkeypatch):
    # An earlier module's server may have beaten once more after its tables were emptied.
    Heartbeat.objects.all().delete()

    def beat_at(wall_time):
        monkeypatch.setattr(gametime.time, "time", lambda: wall_time)
        before = gametime.now()
        gametime.beat()
        assert gametime.now() == before
        return before

    assert [beat_at(wall) for wall in (100, 101, 103, 5000, 5001, 40)] == [0, 1, 3, 3, 4, 4]
    monkeypatch.setattr(gametime.time, "time", lambda: 42)
    assert gametime.beat(starting=True) == (4, 42)
