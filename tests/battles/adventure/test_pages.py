import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from battles.models import Battle
from tests.support.adventures import against, award_badges, finish, form, give, reread, trainer_with
from tests.support.players import client_of, duel, make_trainer
from trainers.inventory import bag
from trainers.worlds import movesets

pytestmark = pytest.mark.django_db
PAGES = ["/", "/adventure/", "/deck/", "/deck/box/", "/deck/caught/", "/bag/", "/bag/potion/"]
PAGES += ["/shop/", "/shop/?pocket=TMs", "/adventure/hall-of-fame/"]


def test_pages_cost_no_more_queries_as_a_trainer_owns_more_and_names_stay_text():
    trainer, lead = trainer_with("mew", 5, nickname="<b>x", items={"potion": 1})
    client, paths = client_of(trainer), [*PAGES, f"/deck/{lead.pk}/"]

    def costs():
        counts = {}
        for path in paths:
            with CaptureQueriesContext(connection) as queries:
                response = client.get(path)
            assert (response.status_code, "<b>x" in response.text) == (200, False), path
            counts[path] = len(queries)
        return counts

    def own_more(count):
        for _ in range(count):
            movesets.offer(give(trainer, "bulbasaur", 20, nickname="<b>x"), "cut")

    own_more(6)
    costs()
    before = costs()
    own_more(5)
    award_badges(trainer, 13)
    for item in ("leftovers", "tm01", "revive"):
        bag.add(trainer, item)
    assert costs() == before


def test_a_second_click_leads_to_the_same_battle():
    client = client_of(make_trainer())
    first, second = (client.post("/adventure/wild/", {"area": "route1"}) for _ in range(2))
    assert first.url == second.url == Battle.objects.get().get_absolute_url()


def test_reloading_shows_the_same_roaming_trainer_until_left():
    client = client_of(make_trainer())
    shown = client.post("/adventure/trainer/meet/", follow=True).context["foe"]
    assert client.get("/adventure/trainer/").context["foe"] == shown
    client.post("/adventure/trainer/leave/")
    assert client.get("/adventure/trainer/").url == "/adventure/"


def test_the_result_card_offers_to_heal_and_go_again():
    trainer, mew = trainer_with("mew", 50, "swift", hp=3)
    client, battle = client_of(trainer), against(trainer, form("magikarp", 7))
    finish(battle, "move swift")
    card = client.get(battle.get_absolute_url()).text
    assert "+40 experience" in card
    assert "Heal and go again" in card
    client.post("/adventure/wild/", {"area": "route1", "heal": ""})
    assert reread(trainer, mew).hp is None
    assert Battle.objects.get(finished=None).settings.title == "Route 1"


def test_both_ways_out_of_the_map_heal_a_hurt_deck():
    trainer, _ = trainer_with("mew", 50, "swift", hp=3)
    forms = client_of(trainer).get("/adventure/").text.split("<form")
    ways_out = [each for each in forms if 'action="/adventure/wild/"' in each]
    assert ['name="heal"' in each for each in ways_out] == [True, True]


def test_an_unanswered_evolution_is_asked_again_at_home():
    trainer, _ = trainer_with("caterpie", 7)
    assert "Evolve into Metapod" in client_of(trainer).get("/").text


def test_a_swap_says_in_sight_what_its_list_is_for():
    trainer, _ = trainer_with("mew", 5)
    boxed = [give(trainer, "pidgey", 5) for _ in range(6)][-1]
    page = client_of(trainer).get(f"/deck/{boxed.pk}/").text
    assert '<label for="swap">Your deck is full. Who goes to the box instead?' in page
    assert '<select id="swap"' in page


def test_setting_out_in_mid_battle_says_why_it_leads_back_unless_it_is_a_second_click():
    red, blue = make_trainer("Red"), make_trainer("Blue")
    duel(red, make_trainer("Green"))
    for trainer, is_told in ((red, True), (blue, False), (blue, False)):
        page = client_of(trainer).post(reverse("adventure:fight_wild"), follow=True)
        assert ("Finish this battle first." in page.text) == is_told


@pytest.mark.parametrize(
    ("balls", "opponent", "said"), [(0, None, True), (1, None, False), (0, "brock", False)]
)
def test_a_wild_battle_says_when_there_is_no_ball_to_throw(balls, opponent, said):
    trainer, _ = trainer_with("mew", 50, "pound")
    bag.take(trainer, "pokeball", bag.counts(trainer)["pokeball"] - balls)
    battle = against(trainer, form("zubat", 5), opponent=opponent)
    assert ("No balls" in client_of(trainer).get(battle.get_absolute_url()).text) == said
    finish(battle, "move pound")
    assert ("out of Poké Balls" in client_of(trainer).get(battle.get_absolute_url()).text) == said


def test_a_tm_names_its_moves_type():
    trainer, _ = trainer_with("mew", 5, items={"tm13": 1})
    assert "Teaches Ice Beam (Ice · Power 95" in client_of(trainer).get("/bag/tm13/").text


def test_the_bag_keeps_its_place_while_nothing_in_it_would_help():
    trainer, _ = trainer_with("mew", 5, items={"potion": 1})
    page = client_of(trainer).get(against(trainer, form("zubat", 5)).get_absolute_url()).text
    assert 'id="open-bag"' in page
    assert "You have no medicine or boost that would help right now." in page


def test_the_bag_in_battle_says_how_each_pokemon_is():
    trainer, _ = trainer_with("mew", 5, items={"potion": 1}, hp=7)
    battle = against(trainer, form("zubat", 5))
    assert (
        'Mew <small class="muted">HP 7/' in client_of(trainer).get(battle.get_absolute_url()).text
    )
