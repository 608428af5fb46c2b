"""The scenes that a result card holds, the hall of fame and the trainer card."""

import re
from random import Random

import pytest
from django.conf import settings
from django.template.loader import render_to_string
from django.urls import reverse

from battles.adventure.region.region_map import RegionMap
from battles.adventure.trainer_card.achievements import achievements_of
from battles.adventure.trainer_card.career import career_of
from battles.session import play
from pokedex.pictures.links import picture_url
from tests.support.adventures import against, award_badges, finish, form, give, trainer_with
from tests.support.players import answer, client_of, duel, make_trainer
from trainers.collection import deck, raising
from trainers.collection.experience import Share, pay_shares
from trainers.saves import check_save, write_save
from trainers.saves.loading import load_as_new

pytestmark = pytest.mark.django_db


def cues_on(trainer, battle):
    card = client_of(trainer).get(battle.get_absolute_url()).text
    return re.findall(r'data-cue="(\w+)"', card)


def achievements(trainer):
    region = RegionMap(trainer)
    return achievements_of(region, career_of(region))


def earned(trainer):
    return {each.name for each in achievements(trainer) if each.earned}


def test_only_the_first_catch_of_a_species_has_a_scene():
    trainer, _ = trainer_with("mew", 50, items={"masterball": 2})
    for cues in (["found"], []):
        finish(battle := against(trainer, form("pidgey", 2)), "ball masterball")
        assert cues_on(trainer, battle) == cues


def test_only_the_first_win_over_a_leader_has_a_badge_scene():
    trainer, _ = trainer_with("mew", 90, "surf")
    for cues in (["badge"], []):
        finish(battle := against(trainer, form("onix", 2), opponent="brock"), "move surf")
        assert cues_on(trainer, battle) == cues


def test_the_champion_is_crowned_and_joins_the_hall():
    trainer, _ = trainer_with("mew", 90, "surf")
    finish(battle := against(trainer, form("onix", 2), opponent="blue"), "move surf")
    assert cues_on(trainer, battle) == ["hall_of_fame"]
    hall = client_of(make_trainer("Leaf")).get(reverse("adventure:hall")).text
    assert "<b>Mew</b> Lv 90" in hall
    assert reverse("adventure:trainer_card", args=[trainer.pk]) in hall


def test_a_level_has_its_sound():
    trainer, _ = trainer_with("mew", 5, "surf")
    finish(battle := against(trainer, form("chansey", 9, "splash", hp=1)), "move surf")
    assert cues_on(trainer, battle) == ["level_up"]


def test_achievements_follow_from_what_a_trainer_has_done():
    trainer, own = trainer_with("charmander", 19, "ember", items={"masterball": 1})
    assert earned(trainer) == set()
    finish(against(trainer, form("pidgey", 2)), "ball masterball")
    assert earned(trainer) == {"Off the Mark", "New Friend"}
    answer(duel(trainer, blue := make_trainer("Blue")), 1, play.FORFEIT)
    raising.evolve(trainer, pokemon_id=own.pk, into="charmeleon")
    give(trainer, "mew", 20, shiny=True)
    award_badges(trainer, 4)
    kept_in_a_save = {
        "New Friend",
        "Growing Up",
        "Lucky Star",
        "Green Shoots",
        "Pinned On",
        "Well on the Way",
    }
    assert earned(trainer) == kept_in_a_save | {"Off the Mark", "Good Game"}
    assert (career_of(RegionMap(trainer)).wins, earned(blue)) == (2, set())
    copy = load_as_new(check_save(write_save(trainer).encode()), name="Copy")
    assert earned(copy) == kept_in_a_save


@pytest.mark.parametrize(
    ("world", "absent"),
    [("gen3", ""), ("classic", "New Friend"), ("elemental", "Pinned On"), ("supemon", "Champion")],
)
def test_each_world_has_a_card_with_only_what_can_be_earned_there(world, absent, client):
    trainer = make_trainer(world=world)
    card = reverse("adventure:trainer_card", args=[trainer.pk])
    for page in ("/", reverse("adventure:map"), reverse("lobby:profile", args=[trainer.pk])):
        assert f'href="{card}"' in client_of(trainer).get(page).text
    names = re.findall("<h3>(.*)</h3>", client.get(card).text)
    assert ("Seasoned" in names, absent in names) == (True, False)
    drawn = (settings.STATICFILES_DIRS[0] / "art/medals.svg").read_text()
    assert all(f'id="{each.emblem}"' in drawn for each in achievements(trainer))


def test_an_evolution_that_comes_by_itself_has_a_scene():
    trainer = make_trainer(world="elemental")
    first = deck.deck_of(trainer)[0]
    (gain,) = pay_shares(trainer, {0: deck.owned(trainer, first.pk)}, {0: Share(1000)}, Random(1))
    card = render_to_string(
        "battles/gains.html", {"gains": [gain], "viewer_state": {"world": "elemental"}}
    )
    pictures = re.findall(r'class="creature \w+" src="([^"]*)"', card)
    before, after = first.species.slug, deck.owned(trainer, first.pk).species.slug
    assert before != after
    assert pictures == [picture_url("elemental", slug) for slug in (before, after)]
