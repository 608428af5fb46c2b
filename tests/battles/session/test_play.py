import pytest
from django.db.models import F

from battles.engine.gen3 import Gen3Ruleset
from battles.models import Battle, Decision
from battles.session import play
from battles.session.faults import BattleFaultError
from battles.session.viewer_state import ViewerState
from common.errors import RefusedError
from pokedex.models import Move
from tests.support.players import answer, at_once, duel, latest, make_trainer, play_out, pokemon
from tests.support.runtime import choose
from trainers.collection import deck
from trainers.models import Engagement


@pytest.fixture
def pair(db):
    return make_trainer("Red"), make_trainer("Blue")


@pytest.fixture
def battle(pair):
    return duel(*pair)


def everything(battle):
    return Battle.objects.filter(pk=battle.pk).values().get(), Decision.objects.count()


def log_of(battle, viewer=0):
    return [line.text for line in ViewerState.of(latest(battle), viewer).lines()]


def test_a_turn_is_played_once_both_have_chosen(battle):
    answer(battle, 0, "move leer")
    assert (latest(battle).decision, latest(battle).awaited) == (1, [1])
    answer(battle, 1, "move growl")
    assert (latest(battle).decision, latest(battle).awaited) == (2, [0, 1])
    assert battle.decisions.get(number=1).choices == ["move leer", "move growl"]
    assert "Machamp used Leer!" in log_of(battle, 0)
    assert "The foe’s Machamp used Leer!" in log_of(battle, 1)


@pytest.mark.parametrize(
    ("decision", "choice", "reason"),
    [
        (1, "move surf", "isn’t one of your choices"),
        (1, "switch 2", "isn’t one of your choices"),
        (1, "run", "isn’t one of your choices"),
        (1, "", "isn’t one of your choices"),
        (1, play.ABANDON, "is working"),
        (1, play.TAKE_BACK, "no choice to take back"),
        (0, "move leer", "moved on"),
        (2, "move leer", "moved on"),
    ],
)
def test_a_bad_choice_is_refused_and_changes_nothing(battle, decision, choice, reason):
    before = everything(battle)
    with pytest.raises(RefusedError, match=reason):
        choose(battle.pk, side=0, decision=decision, choice=choice)
    assert everything(battle) == before


def test_a_repeated_choice_changes_nothing_until_the_first_is_taken_back(battle):
    answer(battle, 0, "move leer")
    with pytest.raises(RefusedError, match="already chosen"):
        answer(battle, 0, "move crosschop")
    assert latest(battle).choices == ["move leer", None]
    answer(battle, 0, play.TAKE_BACK)
    answer(battle, 0, "move crosschop")
    assert latest(battle).choices == ["move crosschop", None]


def test_a_choice_cannot_be_taken_back_once_the_foe_has_chosen(battle):
    answer(battle, 0, "move leer")
    answer(battle, 1, "move growl")
    with pytest.raises(RefusedError, match="moved on"):
        choose(battle.pk, side=0, decision=1, choice=play.TAKE_BACK)


def test_a_side_that_waits_for_a_replacement_cannot_choose(pair):
    weak = pokemon("magikarp", "splash", level=1)
    battle = duel(*pair, [[pokemon("mewtwo", "swift")], [weak, weak]])
    answer(battle, 0, "move swift")
    answer(battle, 1, "move splash")
    with pytest.raises(RefusedError, match="isn’t your turn"):
        answer(battle, 0, "move swift")


def test_a_hidden_trap_is_revealed_by_trying_to_leave(pair):
    trapper = pokemon("dugtrio", "scratch", ability="arenatrap")
    battle = duel(*pair, [[pokemon("snorlax", "tackle"), pokemon("pidgey", "gust")], [trapper]])
    assert "switch 2" in ViewerState.of(latest(battle), 0).view.choices
    with pytest.raises(RefusedError, match="Arena Trap"):
        answer(battle, 0, "switch 2")
    assert ViewerState.of(latest(battle), 0).view.choices == ["move tackle"]
    assert latest(battle).awaited == [0, 1]


def test_trainers_are_held_until_the_battle_ends(pair, battle):
    with pytest.raises(RefusedError, match="during a battle"):
        deck.heal(pair[0])
    with pytest.raises(RefusedError, match="Red is already in a battle"):
        duel(make_trainer("Green"), pair[0])
    finished = play_out(battle)
    assert (finished.winner, finished.ending) == (0, "knockout")
    assert not Engagement.objects.exists()
    with pytest.raises(RefusedError, match="is over"):
        answer(battle, 0, play.FORFEIT)


def test_forfeiting_gives_the_foe_the_win(battle):
    answer(battle, 0, play.FORFEIT)
    assert (latest(battle).winner, latest(battle).ending) == (1, "forfeit")
    assert log_of(battle, 1)[-2:] == ["Red forfeited.", "You won the battle!"]


def test_a_finished_battle_keeps_its_players_view_until_the_engine_changes(battle, monkeypatch):
    play_out(battle)
    assert ViewerState.of(latest(battle), 0).view.sides[0].team[0].moves == ("Cross Chop", "Leer")
    monkeypatch.setattr(Gen3Ruleset, "version", Gen3Ruleset.version + 1)
    monkeypatch.setattr(Gen3Ruleset, "load", lambda *_: 1 / 0)
    assert ViewerState.of(latest(battle), 0).view.sides[0].team[0].moves == ("Cross Chop",)


def test_an_edit_reaches_the_next_battle_and_not_a_running_one(pair):
    def hp_after_a_tackle(battle):
        answer(battle, 0, "move leer")
        answer(battle, 1, "move tackle")
        return ViewerState.of(latest(battle), 0).view.sides[0].team[0].percent

    running = duel(*pair)
    details = Move.objects.get(world="gen3", slug="tackle").gen3
    details.power = 250
    details.save()
    assert hp_after_a_tackle(running) > 70
    assert hp_after_a_tackle(duel(make_trainer("Green"), make_trainer("Gold"))) < 20


def test_an_engine_error_loses_nothing_and_lets_the_players_end_the_battle(
    battle, monkeypatch, caplog
):
    answer(battle, 0, "move leer")
    with monkeypatch.context() as patch:
        patch.setattr(Gen3Ruleset, "step", lambda *_: 1 / 0)
        with pytest.raises(BattleFaultError):
            answer(battle, 1, "move growl")
    assert f"Battle {battle.pk} met an error" in caplog.text
    assert latest(battle).choices == ["move leer", None]
    answer(battle, 1, play.ABANDON)
    assert (latest(battle).winner, latest(battle).ending) == (None, "abandoned")
    assert not Engagement.objects.exists()


def test_a_battle_that_gets_past_its_error_can_no_longer_be_abandoned(battle):
    Battle.objects.update(faulted=True, version=F("version") + 1)
    answer(battle, 0, "move leer")
    answer(battle, 1, "move growl")
    with pytest.raises(RefusedError, match="is working, so it goes on"):
        choose(battle.pk, side=1, decision=0, choice=play.ABANDON)


def test_double_clicks_from_both_sides_at_once_play_one_turn(committed):
    battle = duel(make_trainer("Red"), make_trainer("Blue"))

    def click(side, choice):
        return lambda: choose(battle.pk, side=side, decision=1, choice=choice)

    results = at_once(*[click(0, "move leer"), click(1, "move growl")] * 2)
    assert results.count(None) == 2
    assert (latest(battle).decision, latest(battle).choices) == (2, [None, None])
