import pytest

from battles.models import Battle
from tests.battles.console.driver import fight, play
from tests.support.players import make_trainer, play_out
from trainers.collection.deck import deck_of
from trainers.inventory import bag, shop
from trainers.models import Trainer
from trainers.saves import write_save

pytestmark = pytest.mark.django_db

BUY_A_POTION = ("shop", "medicine", "potion", "1", "back")


@pytest.fixture
def red(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return make_trainer("Red", "charmander")


@pytest.fixture
def file(red, tmp_path):
    path = tmp_path / "my game.json"
    path.write_text(write_save(red), encoding="utf-8")
    return path


def money():
    return Trainer.objects.get(name="Red").money


def test_a_written_save_loads_and_what_it_replaced_is_recovered(red, tmp_path):
    play("save", "write", "", *BUY_A_POTION)
    (written,) = tmp_path.iterdir()
    play("save", "load", f"'{written}'", "no")
    assert money() == 2700
    play("save", "load", written.name, "yes")
    assert money() == 3000
    play("save", "recover", "1")
    assert money() == 2700


def test_a_file_is_overwritten_only_when_the_player_agrees(file):
    file.write_text("notes")
    play("save", "write", file.name, "no")
    assert file.read_text() == "notes"
    play("save", "write", file.name, "yes")
    assert "charmander" in file.read_text(encoding="utf-8")


@pytest.mark.parametrize("action", ["write", "load"])
@pytest.mark.parametrize("path", ["no/such/file", "a\0b", "~no such person/x", "x" * 300])
def test_a_bad_path_is_one_message(red, action, path, tmp_path):
    assert "can’t be " in " ".join(play("save", action, path).split())
    assert not list(tmp_path.iterdir())


def test_a_damaged_save_is_refused_with_its_cause(file):
    file.write_bytes(file.read_bytes()[:200])
    assert "cut short" in play("load a file", file.name, "leave", trainer=None)


def test_loading_at_the_start(file):
    shop.buy(Trainer.objects.get(), item="potion")
    play("load a file", file.name, "new name", "Twin", trainer=None)
    assert (Trainer.objects.get(name="Twin").money, money()) == (3000, 2700)
    play("load a file", file.name, "replace", trainer=None)
    assert money() == 3000
    Trainer.objects.all().delete()
    assert "Red · Gen 3" in play("load a file", file.name, "yes", trainer=None, world="classic")
    assert money() == 3000


def test_leaving_without_progress_asks_nothing(red):
    printed = play("leave")
    assert "Keep this" not in printed
    assert "See you soon, Red!" in printed


@pytest.mark.parametrize(("ending", "kept"), [(["yes"], True), ([], True), (["hm", "no"], False)])
def test_leaving_keeps_or_undoes_the_session(red, ending, kept):
    play("wild", "route 1", fight, "back", "centre", *BUY_A_POTION, "leave", *ending)
    assert ("potion" in bag.counts(red)) == kept
    assert (deck_of(red)[0].experience > 135) == kept


@pytest.mark.parametrize("moment", range(len(BUY_A_POTION) + 2))
def test_a_session_is_not_undone_over_play_elsewhere(red, moment):
    def in_a_browser(screen):
        shop.buy(red, item="antidote")

    steps = [*BUY_A_POTION, "leave", "no"]
    steps.insert(moment, in_a_browser)
    assert "has played elsewhere meanwhile" in play(*steps)
    assert money() == 3000 - 300 - 100


def test_nor_over_play_elsewhere_that_came_before_a_battle_that_pays_nothing(red):
    def in_a_browser(screen):
        shop.buy(red, item="antidote")

    practice = ("versus", "practice", "raised", "easy", "forfeit", "yes", "done")
    printed = play(*BUY_A_POTION, in_a_browser, *practice, "leave", "no")
    assert "has played elsewhere meanwhile" in printed


def test_nor_over_play_elsewhere_that_followed_its_battle(red):
    def in_a_browser(screen):
        play_out(Battle.objects.get())
        shop.buy(red, item="antidote")

    printed = play("wild", "route 1", in_a_browser, "1", "back", "leave", "no")
    assert "has played elsewhere meanwhile" in printed
