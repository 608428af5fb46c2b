"""Readiness, the reasons for a loss and what would help, held to what real battles do."""

import dataclasses
import re
from random import Random

import pytest
from django.urls import reverse

from battles.adventure import fights
from battles.adventure.advice.cases import coach_after, coach_for_next_boss
from battles.adventure.advice.losses import why_lost
from battles.adventure.region.goals import next_goal
from battles.adventure.region.outlook import Opposition
from battles.adventure.region.region_map import RegionMap, story_of
from battles.ai.players import SIMPLE_PLAYERS
from battles.engine.contract import Entrant, Setup
from battles.engine.luck import SeededLuck
from battles.engine.rulesets import RULESETS
from battles.session import play
from pokedex.snapshots import current_dex
from tests.support.adventures import against, award_badges, finish, form, give, trainer_with
from tests.support.players import answer, client_of, latest, make_trainer
from trainers.collection.deck import deck_summaries
from trainers.progress import record_sightings
from trainers.worlds import OWNERSHIP_RULES

pytestmark = pytest.mark.django_db
ADVICE = reverse("adventure:advice")


def wins_of_ten(foes, deck):
    ruleset, dex, wins = RULESETS[foes.dex.world], foes.dex, 0
    for seed in range(10):
        luck = SeededLuck(seed)
        state, _ = ruleset.start(dex, Setup((Entrant(deck), Entrant(foes.team))), luck)
        while not ruleset.result(state):
            choices = [
                SIMPLE_PLAYERS[level](
                    ruleset, dex, ruleset.view(state, side, for_search=True), luck
                )
                if ruleset.choices(state, side)
                else None
                for side, level in enumerate(("normal", foes.skill))
            ]
            ruleset.step(state, choices, luck)
        wins += ruleset.result(state).winner == 0
    return wins


def tips_for(trainer):
    return {tip.kind: tip for tip in coach_for_next_boss(RegionMap(trainer)).tips()}


def lose(trainer, *foes, using):
    battle = against(trainer, *foes)
    finish(battle, f"move {using}")
    return latest(battle)


@pytest.mark.parametrize(
    ("world", "team", "ready"),
    [
        ("gen3", {"charmander": 10}, False),
        ("gen3", {"charmander": 12, "pidgey": 9}, False),
        ("gen3", {"squirtle": 9}, True),
        ("gen3", {"mankey": 11, "charmander": 10}, True),
        ("classic", {"charmander": 12}, False),
        ("classic", {"squirtle": 9}, True),
    ],
)
def test_a_team_is_called_ready_for_brock_only_if_it_beats_him(world, team, ready):
    dex, region = current_dex(world), RegionMap(make_trainer(world=world))
    deck = [OWNERSHIP_RULES[world].newcomer(dex, *each, Random(1)) for each in team.items()]
    brock = Opposition.of(region, story_of(dex)[0])
    wins = wins_of_ten(brock, deck)
    assert (brock.outlook(deck).verdict == "good") == ready
    assert wins >= 8 if ready else wins <= 3


def test_a_charmander_at_the_recommended_level_is_warned_and_told_what_would_help():
    trainer, _ = trainer_with("charmander", 10)
    assert not next_goal(RegionMap(trainer), deck_summaries(trainer)).ready
    home = client_of(trainer).get("/").text
    for path in ("/", "/adventure/?leader=brock", "/adventure/opponent/brock/"):
        assert "Not ready yet: Onix is the danger." in client_of(trainer).get(path).text
    assert "Challenge Brock" not in home
    tips = tips_for(trainer)
    assert (tips["catch"].species, tips["catch"].area) == ("mankey", "route1")
    assert "Low Kick, which is super effective" in tips["catch"].detail
    assert "learn" not in tips, "Smokescreen, which comes next, is no answer"
    assert (tips["medicine"].pocket, "₽300" in tips["medicine"].detail) == ("Medicine", True)


def test_an_attack_that_is_a_few_levels_away_is_pointed_out():
    trainer, _ = trainer_with("bulbasaur", 8)
    tip = tips_for(trainer)["learn"]
    assert (tip.title, "Vine Whip" in tip.detail) == ("Raise Bulbasaur to level 10", True)


def test_a_species_is_named_only_once_it_has_been_met():
    trainer, _ = trainer_with("charmander", 10)
    client = client_of(trainer)
    assert "Catch the Fighting type at Route 1" in client.get(ADVICE).text
    record_sightings(trainer, ["mankey"])
    assert "Catch Mankey at Route 1" in client.get(ADVICE).text


def test_what_the_trainer_already_has_is_put_to_use():
    trainer, _ = trainer_with("charmander", 10)
    squirtle = give(trainer, "squirtle", 10)
    assert tips_for(trainer)["lead"].title == "Send Squirtle out first"
    trainer.pokemon.filter(pk=squirtle.pk).update(position=None)
    assert tips_for(trainer)["box"].title == "Fetch Squirtle from your box"
    trainer, _ = trainer_with("pikachu", 12, name="Blue", items={"tm23": 1})
    tip = tips_for(trainer)["machine"]
    assert (tip.title, tip.item) == ("Teach Pikachu Iron Tail", "tm23")


def test_only_open_areas_and_what_is_on_sale_are_suggested():
    trainer, _ = trainer_with("sandslash", 26, "poisonsting")
    award_badges(trainer, 2)
    dex, tips = current_dex("gen3"), tips_for(trainer)
    assert dex.areas[tips["catch"].area].badges_needed <= 2
    assert (tips["machine"].title, tips["machine"].pocket) == ("Teach Sandslash Dig", "TMs")


@pytest.mark.parametrize(
    ("own", "foe", "reasons"),
    [
        (
            {"species": "charmander", "level": 10, "move": "ember"},
            ("onix", 10, "rockthrow"),
            ["Onix’s Rock Throw was super effective against Charmander.", "Ember did little."],
        ),
        (
            {"species": "pidgey", "level": 5, "move": "tackle", "hp": 4},
            ("rattata", 12, "quickattack"),
            ["Heal first.", "Their best was level 12, and yours 5.", "Rattata’s Quick Attack"],
        ),
        (
            {"species": "pidgey", "level": 9, "move": "growl"},
            ("rattata", 9, "quickattack"),
            ["moves did no damage."],
        ),
    ],
)
def test_a_loss_is_explained_by_what_happened_in_it(own, foe, reasons):
    own = dict(own)
    move = own.pop("move")
    trainer, _ = trainer_with(own.pop("species"), own.pop("level"), move, **own)
    told = why_lost(lose(trainer, form(*foe), using=move))
    assert all(
        reason in line for reason, line in zip(reasons, told[: len(reasons)], strict=True)
    ), told


def test_the_card_of_a_loss_leads_to_tips_that_only_its_trainer_gets():
    trainer, _ = trainer_with("charmander", 10, "ember")
    battle = lose(trainer, form("onix", 10, "rockthrow"), using="ember")
    client, after = client_of(trainer), f"{ADVICE}?after={battle.pk}"
    card = client.get(battle.get_absolute_url()).text
    assert "Rock Throw was super effective" in card
    assert f'hx-get="{after}"' in card
    assert client.get(after, headers={"HX-Request": "true"}).text.count("<li>") == 2
    assert "Why you lost" in client.get(after).text
    assert client_of(make_trainer("Blue")).get(after).status_code == 404


def test_giving_up_needs_no_reasons():
    battle = against(make_trainer(), form("onix", 10))
    answer(battle, 0, play.FORFEIT)
    assert why_lost(latest(battle)) == []


def test_there_are_no_tips_against_what_the_host_has_removed():
    trainer, _ = trainer_with("charmander", 5, "ember")
    battle = lose(trainer, form("lugia", 50, "aeroblast"), using="ember")
    dex = current_dex("gen3")
    moves = {slug: move for slug, move in dex.moves.items() if slug != "aeroblast"}
    assert coach_after(RegionMap(trainer, dataclasses.replace(dex, moves=moves)), battle) is None


@pytest.mark.parametrize("world", ["classic", "elemental", "supemon"])
def test_the_small_worlds_give_advice_too(world):
    trainer = make_trainer(world=world)
    if world == "classic":
        battle = fights.fight_boss(trainer, opponent="brock", random=Random(1))
    else:
        battle = fights.fight_wild(trainer, random=Random(1))
    answer(battle, 0, play.FORFEIT)
    page = client_of(trainer).get(ADVICE, {"after": battle.pk}).text
    assert re.search(r"needs (about \d+ turns|1 turn) to beat|real harm", page)
