from random import Random

import pytest

from battles.adventure import fights
from battles.adventure.region.goals import next_goal
from battles.adventure.region.region_map import RegionMap
from battles.models import Battle
from battles.session import play
from battles.session.viewer_state import ViewerState
from common.errors import RefusedError
from pokedex.snapshots import current_dex
from tests.support.adventures import award_badges, trainer_with
from tests.support.players import make_trainer
from trainers.collection.deck import deck_summaries
from trainers.inventory import shop
from trainers.progress import record_sightings

pytestmark = pytest.mark.django_db


def test_a_wild_battle_is_private_and_draws_from_its_area():
    battle = fights.fight_wild(make_trainer(), area="viridianforest")
    (foe,) = battle.seats[1].entrant.team
    assert (battle.settings.wild, battle.watchable, battle.settings.scenery) == (
        True,
        False,
        "forest",
    )
    assert any(
        each.species == foe["species"] and each.min_level <= foe["level"] <= each.max_level
        for each in battle.dex.areas["viridianforest"].encounters
    )
    assert battle.seats[0].entrant.bag == {"pokeball": 5}


def test_special_balls_are_sold_and_know_the_area_and_what_was_caught():
    def chances(name, area, caught):
        trainer = make_trainer(name)
        award_badges(trainer, 3)
        trainer.money = 2000
        trainer.save()
        for ball in ("diveball", "repeatball"):
            shop.buy(trainer, item=ball)
        record_sightings(trainer, current_dex("gen3").species, caught=caught)
        battle = fights.fight_wild(trainer, area=area, random=Random(1))
        shown = {each.id: each.detail for each in ViewerState.of(battle, 0).view.options}
        plain = shown["pokeball"].partition("%")[0]
        return [not shown[ball].startswith(f"{plain}%") for ball in ("diveball", "repeatball")]

    assert chances("Red", "route6", caught=False) == [True, False]
    assert chances("Blue", "route1", caught=True) == [False, True]


def test_a_given_random_repeats_a_battle_and_none_keeps_it_secret():
    def start(name, random):
        battle = fights.fight_wild(make_trainer(name), random=random)
        return battle.seed, battle.seats[1].entrant.team

    assert start("A", Random(7)) == start("B", Random(7))
    assert start("C", None)[0] != start("D", None)[0]


@pytest.mark.parametrize(
    ("start", "reason"),
    [
        (lambda trainer: fights.fight_wild(trainer, area="mtmoon"), "Opens with 1 badge"),
        (lambda trainer: fights.fight_wild(trainer, area="\0"), "no such area"),
        (lambda trainer: fights.fight_boss(trainer, opponent="misty"), "Beat Brock first"),
        (lambda trainer: fights.fight_boss(trainer, opponent="lasspetra"), "no such opponent"),
        (fights.fight_roamer, "moved on"),
    ],
)
def test_what_is_not_open_is_refused(start, reason):
    with pytest.raises(RefusedError, match=reason):
        start(make_trainer())
    assert not Battle.objects.exists()


def test_a_fainted_deck_cannot_set_out_and_the_roamer_waits():
    trainer, _ = trainer_with("mew", 5, hp=0)
    foe = fights.meet_roamer(trainer)
    with pytest.raises(RefusedError, match="Heal them first"):
        fights.fight_roamer(trainer)
    assert fights.waiting_roamer(trainer) == foe


def test_a_roaming_trainer_stays_the_same_until_fought():
    trainer = make_trainer()
    foe = fights.meet_roamer(trainer, random=Random(1))
    assert all(fights.meet_roamer(trainer, random=Random(n)) == foe for n in range(2, 6))
    battle = fights.fight_roamer(trainer)
    fought = [(form["species"], form["level"]) for form in battle.seats[1].entrant.team]
    assert fought == [(species.slug, level) for species, level in foe.team]
    assert battle.seats[1].computer == foe.opponent.skill
    play.abandon(battle.pk)
    assert fights.waiting_roamer(trainer) is None


def test_the_goal_follows_the_badges_and_the_level():
    trainer, _ = trainer_with("mew", 12, "watergun")
    goal = next_goal(RegionMap(trainer), deck_summaries(trainer))
    assert (goal.boss.opponent.name, goal.ready) == ("Brock", True)
    assert set(goal.boss.weak_to) == {"water", "grass", "ice", "fighting", "ground", "steel"}
    award_badges(trainer, 1)
    goal = next_goal(RegionMap(trainer), deck_summaries(trainer))
    assert (goal.boss.opponent.name, goal.ready, goal.place.area.name) == (
        "Misty",
        False,
        "Mt. Moon",
    )


def test_each_opponent_is_shown_with_the_type_that_it_is_known_for():
    bosses = RegionMap(make_trainer()).bosses
    assert [boss.specialty for boss in bosses] == [
        *("rock", "water", "electric", "grass", "poison", "psychic", "fire", "ground"),
        *("ice", "fighting", "ghost", "dragon"),
        None,
    ]
    assert [boss.title for boss in bosses[7::4]] == ["Leader", "Elite Four"]
