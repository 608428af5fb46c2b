import pytest

from battles.lobby.matchmaking import blocks, queue, ratings
from battles.lobby.matchmaking.matches import start_match
from battles.lobby.models import Format, QueueEntry, Rating, RatingChange
from battles.models import Battle, Presence
from battles.runtime import presence
from battles.session import play
from common.errors import RefusedError
from tests.support.players import answer, at_once, client_of, duel, make_trainer
from tests.support.runtime import choose, run_due
from trainers.models import HouseRules, Trainer


def raised():
    return Format.objects.get(slug="raised")


def queued(name, elo=1000):
    trainer = make_trainer(name)
    Rating.objects.create(trainer=trainer, format=raised(), elo=elo)
    presence.arrive(name, trainer)
    queue.join(trainer, raised())
    return trainer


def pairs():
    run_due()
    return [sorted(seat.name for seat in battle.seats) for battle in Battle.objects.all()]


def rated_match(**options):
    players = [(make_trainer("Red"), ""), (make_trainer("Blue"), "")]
    return start_match(raised(), players, rated=True, **options)


def test_the_nearest_rating_is_paired_in_a_rated_timed_battle(db, game_time):
    for name, elo in (("Red", 1000), ("Blue", 1090), ("Green", 1010)):
        queued(name, elo)
        game_time.advance(0.1)
    assert pairs() == [["Green", "Red"]]
    battle = Battle.objects.get()
    assert (battle.settings.rated, battle.clock.banks) == (True, (150, 150))
    assert [entry.trainer.name for entry in QueueEntry.objects.all()] == ["Blue"]


def test_the_window_widens(db, game_time):
    queued("Red", 1000)
    queued("Blue", 1300)
    game_time.advance(9)
    assert pairs() == []
    game_time.advance(1)
    assert pairs() == [["Blue", "Red"]]


def test_joining_again_keeps_the_wait(db, game_time):
    red = queued("Red", 1000)
    queued("Blue", 1300)
    game_time.advance(10)
    queue.join(red, raised())
    assert pairs() == [["Blue", "Red"]]


def test_joining_twice_pairs_nobody_with_themselves_and_offers_the_computer(db, game_time):
    red = queued("Red")
    queue.join(red, raised())
    assert pairs() == []
    assert "Play the computer instead" in client_of(red).get("/lobby/").text


def test_blocked_players_are_not_paired(db, game_time):
    blocks.block(queued("Red"), queued("Blue"))
    assert pairs() == []


def test_someone_who_has_gone_is_dropped(db, game_time):
    queued("Red")
    Presence.objects.all().delete()
    queued("Blue")
    game_time.advance(queue.PATIENCE_SECONDS + 1)
    assert pairs() == []
    assert [entry.trainer.name for entry in QueueEntry.objects.all()] == ["Blue"]


def test_an_imported_trainer_plays_rated_only_if_the_host_allows(db):
    red = make_trainer("Red")
    Trainer.objects.update(imported=True)
    with pytest.raises(RefusedError, match="foreign save"):
        queue.join(red, raised())
    HouseRules.objects.create(imported_play_rated=True)
    queue.join(red, raised())
    assert QueueEntry.objects.count() == 1


@pytest.mark.parametrize(
    ("rating", "other", "score", "gain"),
    [(1000, 1000, 1, 16), (1000, 1000, 0.5, 0), (1400, 1000, 1, 3), (1400, 1000, 0, -29)],
)
def test_elo(rating, other, score, gain):
    assert ratings.elo_gain(rating, other, score) == gain


def test_ratings_change_once_however_many_forfeits_race(committed):
    battle = rated_match()
    at_once(*[lambda: choose(battle.pk, side=1, decision=1, choice=play.FORFEIT)] * 3)
    standing = Rating.objects.order_by("-elo").values_list("trainer__name", "elo", "wins", "losses")
    assert list(standing) == [("Red", 1016, 1, 0), ("Blue", 984, 0, 1)]
    assert RatingChange.objects.count() == 2


def test_a_battle_without_a_result_is_not_rated(db):
    play.abandon(rated_match().pk)
    assert not Rating.objects.exists()


def test_the_leaderboard_and_profile_show_the_result_but_not_a_private_battle(db, client):
    battle = rated_match(private=True)
    answer(battle, 0, play.FORFEIT)
    board = client.get("/lobby/ladder/raised/").text
    assert board.index(">Blue<") < board.index(">Red<")
    blue = battle.seats[1].trainer
    profile = client.get(f"/trainer/{blue.pk}/").text
    assert "1 won, 0 lost" in profile
    assert "Rating after each battle: 1000, 1016" in profile
    assert battle.pk not in profile
    assert battle.pk in client_of(blue).get(f"/trainer/{blue.pk}/").text


def test_the_computer_is_offered_when_nobody_who_waits_could_be_paired(db, game_time):
    red = queued("Red")
    blocks.block(queued("Blocker"), red)
    Presence.objects.filter(trainer=queued("Gone")).delete()
    duel(queued("Busy"), make_trainer("Rival"))
    assert "Play the computer instead" in client_of(red).get("/lobby/").text
    queued("Blue")
    assert "1 other waiting" in client_of(red).get("/lobby/").text


def test_one_who_waits_alone_is_told_where_others_wait(db, game_time):
    red, blue = queued("Red"), queued("Blue")
    queue.join(blue, Format.objects.get(slug="random"))
    page = client_of(red).get("/lobby/").text
    assert "nobody else is waiting right now" in page
    assert "1 is waiting in Random." in page
    onlookers_page = client_of(make_trainer("Green")).get("/lobby/").text
    assert "1 waiting in Random" in onlookers_page
    assert "1 waiting in Raised" in onlookers_page


def test_one_who_is_in_a_battle_is_told_so_by_the_queue(db):
    duel(red := make_trainer("Red"), make_trainer("Blue"))
    with pytest.raises(RefusedError, match="You are already in a battle"):
        queue.join(red, raised())
