from random import Random

import pytest

from battles.adventure.exploration import findings
from battles.adventure.exploration.outings import FIRST_BATTLES, explore
from battles.adventure.models import Finding
from battles.models import Battle
from battles.session import play
from common.errors import RefusedError
from pokedex.models import Discovery
from pokedex.snapshots import current_dex
from tests.battles.console import driver
from tests.pokedex.dex.edits import faults_after
from tests.support.adventures import come_upon, finish, reread, trainer_with
from tests.support.players import answer, client_of, make_trainer
from trainers.inventory import bag
from trainers.models import Exploration, WorldRules
from trainers.saves import check_save, load_save, write_save

pytestmark = pytest.mark.django_db


@pytest.fixture
def red():
    """With a discovery certain on the next outing."""
    WorldRules.objects.create(world="gen3", discovery_chance=100)
    trainer, _ = trainer_with("mew", 50, "swift")
    Exploration.objects.create(trainer=trainer, outings=FIRST_BATTLES)
    return trainer


def take(trainer, discovery, label, seed=1):
    finding = come_upon(trainer, discovery)
    return findings.answer(trainer, finding_id=finding.pk, label=label, random=Random(seed))


def test_every_area_has_several_discoveries_and_every_discovery_an_area():
    dex = current_dex("gen3")
    fitting = {
        slug: {d.slug for d in dex.discoveries.values() if d.fits(area.terrain, area.badges_needed)}
        for slug, area in dex.areas.items()
    }
    assert [slug for slug, found in fitting.items() if len(found) < 3] == []
    assert set().union(*fitting.values()) == dex.discoveries.keys()
    assert len(dex.discoveries) >= 30


def test_the_first_outings_are_battles_and_two_discoveries_never_come_in_a_row(red):
    Exploration.objects.update(outings=0)
    kinds = []
    for _ in range(FIRST_BATTLES + 3):
        outing = explore(red, area="route1")
        kinds.append(type(outing))
        if isinstance(outing, Battle):
            answer(outing, 0, play.FORFEIT)
        else:
            assert current_dex("gen3").discoveries[outing.discovery].fits("grass", 0)
            findings.answer(red, finding_id=outing.pk, label="")
    assert kinds == [Battle] * FIRST_BATTLES + [Finding, Battle, Finding]


def test_no_reload_second_tap_or_old_page_rolls_or_pays_again(red):
    Discovery.objects.exclude(slug="adroppedsatchel").delete()
    client = client_of(red)
    first, second = (
        client.post("/adventure/wild/", {"area": area}, follow=True).context["scene"].finding
        for area in ("route1", "route3")
    )
    assert (second.pk, second.area) == (first.pk, "route1")
    form = {"finding": first.pk, "option": "Look inside"}
    for _ in range(2):
        page = client.post("/adventure/found/answer/", form, follow=True)
        assert "You got 3 × Poké Ball." in page.text
    answer(explore(red, area="route1"), 0, play.FORFEIT)
    assert isinstance(explore(red, area="route1"), Finding)
    assert "You have moved on" in client.post("/adventure/found/answer/", form, follow=True).text
    assert bag.counts(red)["pokeball"] == 5 + 3


def test_a_gamble_always_costs_and_only_sometimes_pays(red):
    outcomes = [take(red, "thewishingwell", "Make a small wish", seed)[0] for seed in range(6)]
    wins = sum(outcome.lucky for outcome in outcomes)
    assert 0 < wins < 6
    assert (red.money, bag.counts(red)["sodapop"]) == (3000 - 600, wins)


def test_an_option_that_cannot_be_afforded_leaves_the_others_open(red):
    with pytest.raises(RefusedError, match="You have no Potion"):
        take(red, "ascrapedknee", "Give them a Potion")
    mew = red.pokemon.get()
    findings.answer(red, finding_id=Finding.objects.get().pk, label="Carry their packs")
    assert reread(red, mew).experience == mew.experience + 50
    bag.add(red, "potion")
    take(red, "ascrapedknee", "Give them a Potion")
    assert bag.counts(red) == {"greatball": 1, "pokeball": 5}


def test_a_rare_pokemon_is_wild_and_as_strong_as_the_area_allows(red):
    _, battle = take(red, "crumbs", "Look behind the stump")
    (foe,) = battle.seats[1].entrant.team
    assert (foe["species"], foe["level"], battle.settings.wild) == ("pikachu", 6, True)


def test_a_trainer_is_fought_where_they_were_met_and_again_explores(red):
    _, battle = take(red, "ashoutfromthelonggrass", "Battle him")
    assert (battle.seats[1].name, battle.settings.scenery) == ("Youngster Milo", "forest")
    assert finish(battle, "move swift").money == 200
    assert 'action="/adventure/wild/"' in client_of(red).get(battle.get_absolute_url()).text


def test_what_is_found_once_stays_found_through_a_save(red):
    Discovery.objects.exclude(slug="adroppedsatchel").delete()
    Discovery.objects.update(once=True)
    take(red, "adroppedsatchel", "Look inside")
    load_save(red, check_save(write_save(red).encode()))
    assert isinstance(explore(red, area="route1"), Battle)


def test_a_discovery_that_the_host_deletes_blocks_nobody(red):
    come_upon(red, "crumbs")
    Discovery.objects.filter(slug="crumbs").delete()
    assert client_of(red).get("/adventure/found/").url == "/adventure/"
    assert isinstance(explore(red), Battle)


def test_the_console_shows_a_discovery_and_takes_its_answer():
    trainer = make_trainer("Red")
    come_upon(trainer, "thefallennest")
    printed = driver.play("wild", "route 1", "2")
    assert "The wind has brought down a nest" in printed
    assert "You got ₽400." in printed


FINE = {"label": "Go", "success": "Done."}


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"options": []}, "it needs from 1 to 3 options"),
        ({"options": [FINE, FINE]}, "the same label"),
        ({"options": [FINE | {"chance": 50}]}, "needs a text for its failure"),
        ({"options": [FINE | {"item": "sandwich"}]}, "“sandwich” is not among the items"),
        ({"options": [FINE | {"opponent": "brock"}]}, "Brock is not a roaming trainer"),
        ({"badges_needed": 5}, "nobody would find it"),
    ],
)
def test_a_discovery_that_cannot_be_played_is_refused(changes, fault):
    (said,) = faults_after("gen3", "discoveries", "crumbs", changes)
    assert said.startswith("Crumbs: ")
    assert fault in said
