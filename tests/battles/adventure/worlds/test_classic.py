from random import Random

import pytest

from battles.adventure import fights
from battles.adventure.rewards.reports import report_of
from battles.lobby.matchmaking.matches import start_match
from battles.lobby.models import Format
from battles.session.play import FORFEIT
from common.errors import RefusedError
from tests.support.players import answer, client_of, make_trainer, play_out
from tests.support.small_worlds import forms_of, reshape
from trainers.collection import box, deck
from trainers.models import WorldRules

pytestmark = pytest.mark.django_db


@pytest.fixture
def red():
    return make_trainer("Red", "squirtle", world="classic")


def beat_brock(trainer):
    return play_out(fights.fight_boss(trainer, opponent="brock", random=Random(1)))


def test_a_new_trainer_has_one_pokemon_of_level_1_that_it_cannot_part_with(red):
    (form,) = forms_of(red)
    assert (form["species"], form["level"], form["experience"]) == ("squirtle", 1, 0)
    with pytest.raises(RefusedError):
        box.release(red, pokemon_id=form["owned"])
    with pytest.raises(RefusedError, match="no wild"):
        fights.fight_wild(red)


def test_training_offers_one_pokemon_of_at_most_three_levels_more(red):
    levels, random = set(), Random(0)
    for _ in range(25):
        ((_, level),) = fights.meet_roamer(red, random=random).team
        levels.add(level)
        fights.leave_roamer(red)
    assert levels == {1, 2, 3, 4}


@pytest.mark.parametrize(("multiplier", "experience"), [(1, 110), ("2.5", 275)])
def test_brocks_onix_gives_its_experience_and_effort(red, multiplier, experience):
    WorldRules.objects.create(world="classic", experience_multiplier=multiplier)
    reshape(red, level=50, experience=117_360)
    battle = beat_brock(red)
    (onix,), (own,) = battle.seats[1].entrant.team, forms_of(red)
    assert (onix["species"], onix["level"], onix["experience"]) == ("onix", 10, 1000)
    assert (own["experience"], own["evs"]) == (117_360 + experience, {"def": 1})
    assert not deck.needs_healing(deck.deck_summaries(red))


def test_the_win_over_brock_is_congratulated_and_the_game_goes_on(red):
    reshape(red, level=100)
    battle, client = beat_brock(red), client_of(red)
    assert report_of(battle.seats[0]).gains == []
    assert "Congratulations" in client.get(battle.get_absolute_url()).text
    home = client.get("/").text
    assert all(each in home for each in ("won the game", ">Stats<", ">Train<", ">Leader<"))
    assert beat_brock(red).winner == 0


def test_a_loss_and_a_match_change_nothing(red):
    before = forms_of(red)
    assert beat_brock(red).winner == 1
    blue = make_trainer("Blue", world="classic")
    match = start_match(Format.objects.get(slug="classic"), [(red, ""), (blue, "")], rated=True)
    answer(match, 1, FORFEIT)
    assert forms_of(red) == before
