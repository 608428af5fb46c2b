"""Who is met along the road, what they say, and the rival."""

from random import Random

import pytest
from django.urls import reverse
from django.utils.html import escape
from msgspec.structs import replace

from battles.adventure import fights
from battles.adventure.region import rivals, roamers
from battles.adventure.region.region_map import RegionMap, story_of
from battles.models import Seat
from battles.session import play
from common.errors import RefusedError
from pokebattle.engine import load_dex
from pokedex import models as content
from pokedex.snapshots import current_dex
from tests.support.adventures import award_badges, finish, give, trainer_with
from tests.support.players import make_trainer
from tests.support.saves import as_file, content_of, load
from trainers.collection.starters import start_trainer
from trainers.models import Account, Trainer, Victory

pytestmark = pytest.mark.django_db


def rivals_team(trainer):
    return [species.slug for species, _ in RegionMap(trainer).rival.team]


def test_everyone_has_a_face_a_place_and_three_lines_of_their_own():
    everyone = [*load_dex("gen3").opponents.values(), *load_dex("classic").opponents.values()]
    lines = [line for e in everyone for line in (e.greeting, e.when_beaten, e.when_winning)]
    assert all(lines)
    assert len(set(lines)) == len(lines)
    assert all(each.portrait and each.backdrop for each in everyone)
    story = story_of(load_dex("gen3"))
    assert len({each.backdrop for each in story}) == len({each.face for each in story}) == 13
    assert len({each.badge_picture for each in story if each.badge}) == 8


@pytest.mark.parametrize(
    ("choice", "line"), [("move surf", "when_beaten"), (play.FORFEIT, "when_winning")]
)
def test_a_leader_speaks_before_and_after_in_his_own_arena(client, choice, line):
    trainer, _ = trainer_with("mew", 50, "surf")
    client.force_login(trainer.account)
    brock = current_dex("gen3").opponents["brock"]
    before = client.get(reverse("adventure:boss", args=["brock"])).text
    assert all(each in before for each in (escape(brock.greeting), "rockgym", "people/brock"))
    battle = fights.fight_boss(trainer, opponent="brock")
    assert (battle.settings.scenery, battle.settings.greeting) == ("rockgym", brock.greeting)
    assert (str(battle.seats[1]), battle.seats[1].face) == ("Brock", "brock")
    finish(battle, choice)
    after = client.get(battle.get_absolute_url()).text
    assert escape(getattr(brock, line)) in after
    assert ("badges/boulder" in after) == (line == "when_beaten")


def test_a_hosts_plain_leader_gets_a_face_an_arena_and_a_medal(client):
    joan = content.Opponent.objects.create(
        slug="joan", name="Hiker Joan", rank="leader", order=1, badge="Zinc Badge"
    )
    joan.team.create(species=content.Species.objects.get(world="gen3", slug="onix"), level=3)
    client.force_login(make_trainer().account)
    page = client.get(reverse("adventure:boss", args=["joan"])).text
    assert all(each in page for each in ("people/hiker", "backdrops/arena", 'Zinc Badge">Z<'))
    assert 'class="speech' not in page


@pytest.mark.parametrize(
    ("seat", "label", "face"),
    [
        (Seat(name="Lt. Surge", computer="normal", character=True), "Lt. Surge", "ltsurge"),
        (Seat(name="Hard", computer="hard"), "Hard (computer)", "visor"),
        (Seat(name="Wild Abra", computer="wild"), "Wild Abra", ""),
        (Seat(name="Brock"), "Brock", Trainer(name="Brock").face),
    ],
)
def test_a_seat_that_was_stored_without_a_portrait(seat, label, face):
    assert (str(seat), seat.face) == (label, face)


@pytest.mark.parametrize(
    ("world", "badges"), [("classic", 0), ("gen3", 0), ("gen3", 1), ("gen3", 4), ("gen3", 8)]
)
def test_no_roaming_trainer_comes_again_within_sixteen_fights(world, badges):
    trainer, random, names = make_trainer(world=world), Random(1), []
    award_badges(trainer, badges)
    about = RegionMap(trainer).roamers
    for _ in range(36):
        roamers.remember(trainer, met := roamers.next_roamer(trainer, about, random))
        assert met.name not in names[-16:]
        assert met.badges_needed >= badges - 3
        names.append(met.name)


def test_a_few_roaming_trainers_take_turns():
    content.Discovery.objects.all().delete()
    content.Opponent.objects.filter(rank="roaming", world="gen3").exclude(
        slug__in=["lasspetra", "camperrory"]
    ).delete()
    trainer, names = make_trainer(), []
    for _ in range(4):
        names.append(fights.meet_roamer(trainer).opponent.name)
        play.abandon(fights.fight_roamer(trainer).pk)
    assert names[0] == names[2] != names[1] == names[3]


def test_the_rival_takes_the_starter_that_beats_yours():
    dex = load_dex("gen3")
    for trio in (
        ("bulbasaur", "charmander", "squirtle"),
        ("chikorita", "cyndaquil", "totodile"),
        ("treecko", "torchic", "mudkip"),
    ):
        taken = [rivals.counter_of(dex, dex.species[slug]).slug for slug in trio]
        assert taken == [*trio[1:], trio[0]]
    hosts = replace(dex.species["geodude"], starter=True)
    assert dex.effectiveness(rivals.counter_of(dex, hosts).types[0], hosts.types) == 4


def test_the_rival_turns_up_six_times_with_a_growing_team():
    trainer, teams = start_trainer(world="gen3", name="Red", starters=["torchic"]), []
    for leader in story_of(current_dex("gen3"))[:9]:
        if rival := RegionMap(trainer).rival:
            teams.append(rivals_team(trainer))
            Victory.objects.create(trainer=trainer, opponent=rival.opponent.slug)
        Victory.objects.create(trainer=trainer, opponent=leader.slug, badge=leader.badge)
    assert [len(team) for team in teams] == [1, 2, 3, 4, 5, 6]
    assert [team[-1] for team in teams] == ["mudkip"] * 2 + ["marshtomp"] * 2 + ["swampert"] * 2


def test_the_rival_waits_after_a_loss_and_leaves_once_beaten(client):
    trainer, _ = trainer_with("mew", 50, "psychic")
    client.force_login(trainer.account)
    assert reverse("adventure:rival") in client.get("/").text
    finish(lost := fights.fight_rival(trainer), play.FORFEIT)
    assert reverse("adventure:fight_rival") in client.get(lost.get_absolute_url()).text
    report = finish(fights.fight_rival(trainer), "move psychic")
    assert (report.money, report.hall_of_fame, RegionMap(trainer).badges) == (300, False, [])
    assert reverse("adventure:rival") not in client.get("/").text
    with pytest.raises(RefusedError, match="moved on"):
        fights.fight_rival(trainer)


@pytest.mark.parametrize("kept", ["feraligatr", "pidgey"])
def test_a_trainer_from_before_the_rival_meets_them_where_they_are(kept):
    trainer = start_trainer(world="gen3", name="Red", starters=["totodile"])
    Trainer.objects.update(starter="")
    trainer.refresh_from_db()
    trainer.pokemon.all().delete()
    give(trainer, kept, 35)
    give(trainer, "treecko", 5)
    award_badges(trainer, 6)
    region = RegionMap(trainer)
    assert (region.next_boss.opponent.name, region.next_boss.obstacle) == ("Blaine", "")
    assert (region.rival.opponent.badges_needed, rivals_team(trainer)[-1]) == (5, "meganium")
    battle = fights.fight_rival(trainer)
    assert battle.seats[1].entrant.team[-1]["species"] == "meganium"
    assert Trainer.objects.get().starter == "totodile"


def test_a_portrait_is_picked_with_the_starter_changed_later_and_saved(client):
    client.force_login(Account.objects.create_user("Red"))
    refused = client.post(reverse("trainers:starter"), {"starter": "mudkip", "portrait": "brock"})
    assert "Pick one of the portraits" in refused.text
    client.post(reverse("trainers:starter"), {"starter": "mudkip", "portrait": "puffs"})
    saved = content_of(Trainer.objects.get())
    client.post(reverse("trainers:portrait"), {"portrait": "beanie"})
    trainer, other = Trainer.objects.get(), make_trainer("Leaf")
    assert fights.fight_wild(trainer).seats[0].face == "beanie"
    load(other, as_file(saved))
    other.refresh_from_db()
    assert (other.face, rivals_team(other)) == ("puffs", ["treecko"])
