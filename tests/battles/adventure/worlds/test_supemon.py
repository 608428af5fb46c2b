import pytest

from battles.adventure import fights
from battles.adventure.rewards.reports import report_of
from battles.lobby.matchmaking.matches import start_match
from battles.lobby.models import Format
from battles.session.play import FORFEIT
from common.errors import RefusedError
from pokedex.snapshots import current_dex
from tests.support.adventures import finish
from tests.support.players import answer, client_of, latest, make_trainer, play_out
from tests.support.saves import as_file, content_of, load
from tests.support.small_worlds import choices, forms_of, reshape, rolled, wild
from trainers.collection import deck, items
from trainers.inventory import bag, shop
from trainers.models import Trainer, WorldRules

pytestmark = pytest.mark.django_db


@pytest.fixture
def red():
    return make_trainer("Red", "supmander", world="supemon")


def sturdy(trainer, **fields):
    reshape(trainer, **{"max_hp": 5000, "hp": 4000, "speed": 50, "accuracy": 1000, **fields})


def adopt(trainer, species, level=1, **fields):
    return deck.welcome(
        current_dex("supemon"), trainer, rolled("supemon", species, level, **fields)
    )


def test_a_win_pays_supcoins_and_the_last_fighter_and_damage_lasts(red):
    adopt(red, "supasaur")
    sturdy(red, level=30)
    report = finish(wild(red, rolled("supemon", "supirtle", 3)), "switch 2", "move pound")
    red.refresh_from_db()
    benched, fighter = forms_of(red)
    assert 100 <= red.money == report.money <= 500
    assert benched["experience"] == 0
    assert fighter["experience"] in range(300, 1501, 3)
    assert benched["hp"] == 4000 >= fighter["hp"]


def test_a_loss_gives_nothing_and_heals_nothing(red):
    assert play_out(wild(red, rolled("supemon", "supmander", 40))).winner == 1
    assert (forms_of(red)[0]["hp"], Trainer.objects.get().money) == (0, 0)
    with pytest.raises(RefusedError, match="Heal them first"):
        fights.fight_wild(red)
    deck.heal(red)
    assert deck.deck_summaries(red)[0].hp == 10


def test_the_wild_one_has_the_level_of_the_first_that_can_fight(red):
    reshape(red, hp=0)
    adopt(red, "supasaur", 7)
    assert fights.fight_wild(red).seats[1].entrant.team[0]["level"] == 7


def test_the_fifth_item_is_refused_and_kept(red):
    sturdy(red)
    bag.add(red, "potion", 5)
    battle = wild(red, rolled("supemon", "supirtle"))
    for _ in range(4):
        answer(battle, 0, "item potion 1")
        assert "item potion 1" not in choices(battle)
        answer(battle, 0, "move grawl")
    with pytest.raises(RefusedError):
        answer(battle, 0, "item potion 1")
    answer(battle, 0, FORFEIT)
    assert bag.counts(red) == {"potion": 1}


def test_a_rare_candy_in_battle_lasts_even_after_a_forfeit_but_a_raised_stat_does_not(red):
    sturdy(red, attack=10, experience=40)
    bag.add(red, "rarecandy")
    finish(wild(red, rolled("supemon", "supirtle")), "move grawl", "item rarecandy 1", FORFEIT)
    (form,) = forms_of(red)
    assert (form["level"], form["max_hp"], form["attack"], form["experience"]) == (2, 6500, 13, 40)
    assert bag.counts(red) == {}


def test_a_capture_needs_under_half_hp_wins_and_keeps_the_hp(red):
    sturdy(red)
    battle = wild(red, rolled("supemon", "supirtle", max_hp=10, hp=5))
    assert "capture" not in choices(battle)
    answer(battle, 0, FORFEIT)
    foe = rolled("supemon", "supirtle", max_hp=10, hp=3)
    report = finish(wild(red, foe), "capture")
    assert forms_of(red)[1] == foe | {"owned": report.catch.pokemon_id}
    assert report.money >= 100


def test_the_shop_and_the_bag(red):
    Trainer.objects.update(money=900)
    lead = deck.deck_of(red)[0].pk
    shop.buy(red, item="potion", quantity=2)
    shop.buy(red, item="rarecandy")
    with pytest.raises(RefusedError, match="Already at full HP"):
        items.use_item(red, item="potion", pokemon_id=lead)
    reshape(red, hp=7)
    assert items.use_item(red, item="potion", pokemon_id=lead) == ["Supmander recovered 3 HP."]
    assert items.use_item(red, item="rarecandy", pokemon_id=lead) == ["Supmander grew to level 2!"]
    assert shop.sell(red, item="potion") == "You sold 1 × Potion for 50 Supcoins."
    assert deck.deck_summaries(red)[0].hp == 13


def test_a_level_100_supemon_keeps_its_64_bit_stats_in_rows_saves_and_battle(red):
    lead = deck.deck_of(red)[0].pk
    bag.add(red, "rarecandy", 100)
    reshape(red, **rolled("supemon", "supmander", 99))
    items.use_item(red, item="rarecandy", pokemon_id=lead)
    with pytest.raises(RefusedError, match="highest level"):
        items.use_item(red, item="rarecandy", pokemon_id=lead)
    before = forms_of(red)[0]
    assert (before["level"], before["max_hp"] > 2**40) == (100, True)

    load(red, as_file(content_of(red) | {"money": 1}))
    assert forms_of(red)[0] | {"owned": lead} == before

    battle = play_out(wild(red, rolled("supemon", "supasaur", 100, max_hp=2**43)))
    after = forms_of(red)[0]
    assert (battle.ending, report_of(battle.seats[0]).gains) == ("knockout", [])
    assert after["hp"] == battle.load_state().sides[0].fighter.hp < before["max_hp"]
    assert "/8.8T" in client_of(red).get(battle.get_absolute_url()).text
    assert f"{before['max_hp']:,}" in client_of(red).get(f"/deck/{after['owned']}/").text


def test_a_match_uses_healed_copies_and_pays_nothing(red):
    blue = make_trainer("Blue", world="supemon")
    reshape(red, hp=0)
    before = forms_of(red), forms_of(blue)
    played = Format.objects.get(slug="supemon")
    assert play_out(start_match(played, [(red, ""), (blue, "")], rated=True)).ending == "knockout"
    assert (forms_of(red), forms_of(blue)) == before


@pytest.mark.parametrize(("rules", "left"), [([], 1000 - 390), (["bare_damage"], 1000 - 300)])
def test_the_host_can_ask_for_the_bare_formula(red, rules, left):
    WorldRules.objects.create(world="supemon", optional_rules=rules)
    sturdy(red, level=2, attack=100)
    battle = wild(red, rolled("supemon", "supmander", max_hp=1000))
    answer(battle, 0, "move scratch")
    assert latest(battle).load_state().sides[1].fighter.hp == left
