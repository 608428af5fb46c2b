import pytest

from battles.adventure.region.region_map import RegionMap, hall_of_fame
from battles.adventure.rewards.reports import report_of
from battles.session import play
from common.errors import RefusedError
from pokedex import models as content
from pokedex.models import Revision
from pokedex.models.adventure import Encounter
from tests.support.adventures import (
    against,
    award_badges,
    finish,
    form,
    give,
    moves_of,
    reread,
    trainer_with,
)
from tests.support.players import answer, latest
from tests.support.runtime import choose
from trainers import progress
from trainers.collection import deck, raising
from trainers.inventory import bag
from trainers.models import WorldRules

pytestmark = pytest.mark.django_db
SWIFT = "move swift"


def magikarp(level=7):
    """Base experience 40, so that at level 7 it is worth 40. One effort point, in Speed."""
    return form("magikarp", level, "splash")


def experience(report):
    return [gain.growth.experience for gain in report.gains]


def test_a_knockout_pays_in_full_who_faced_it_and_half_to_the_rest_of_the_deck():
    trainer, lead = trainer_with("mew", 50, "swift")
    benched = give(trainer, "abra", 20)
    assert experience(finish(against(trainer, magikarp()), SWIFT)) == [40, 20]
    assert reread(trainer, lead).experience == lead.experience + 40
    assert [reread(trainer, each).gen3.evs["spe"] for each in (lead, benched)] == [1, 0]


def test_a_trainer_pays_half_as_much_again_and_a_prize():
    trainer, _ = trainer_with("mew", 50, "swift")
    report = finish(against(trainer, magikarp(), magikarp(), opponent="lasspetra"), SWIFT)
    trainer.refresh_from_db()
    assert (experience(report), report.money, trainer.money) == ([120], 200, 3200)
    assert report.lines("gen3") == ["You won ₽200.", "Mew gained 120 experience."]
    assert not trainer.victories.exists()


def test_the_host_multiplies_experience():
    WorldRules.objects.create(world="gen3", experience_multiplier="2.5")
    trainer, _ = trainer_with("mew", 50, "swift")
    assert experience(finish(against(trainer, magikarp()), SWIFT)) == [100]


def test_every_level_passed_offers_its_moves_and_they_wait_for_an_answer():
    WorldRules.objects.create(world="gen3", experience_multiplier=70)
    trainer, bulbasaur = trainer_with("bulbasaur", 5, "dragonrage", "growl")
    (gain,) = finish(against(trainer, magikarp()), "move dragonrage").gains
    assert (gain.growth.old_level, gain.growth.new_level) == (5, 16)
    assert gain.growth.learned == ("Leech Seed", "Vine Whip")
    finish(against(trainer, magikarp(1)), "run")

    questions = raising.open_questions(trainer)
    assert [each.move.slug for each in questions.moves] == ["poisonpowder", "sleeppowder"]
    assert [each.pokemon for each in questions.evolutions] == [bulbasaur]


def test_hp_pp_status_and_spent_items_last():
    trainer, mew = trainer_with("mew", 50, "swift", hp=30, status="psn", items={"potion": 2})
    finish(against(trainer, magikarp()), "item potion 1", SWIFT)
    mew, (summary,) = reread(trainer, mew), deck.deck_summaries(trainer)
    assert (mew.hp, summary.status) == (50 - summary.max_hp // 8, "Poisoned")
    assert (mew.moves.get().pp_used, bag.counts(trainer)["potion"]) == (1, 1)


def test_an_eaten_berry_is_gone_and_a_knocked_off_item_comes_back():
    trainer, eater = trainer_with("mew", 50, "swift", "splash", item="pechaberry", status="psn")
    finish(against(trainer, magikarp()), "move splash", SWIFT)
    assert reread(trainer, eater).gen3.item is None

    trainer, holder = trainer_with("mew", 50, "swift", "splash", item="leftovers", name="Blue")
    finish(against(trainer, form("magikarp", 7, "knockoff")), "move splash", SWIFT)
    assert reread(trainer, holder).gen3.item.slug == "leftovers"


def test_a_loss_pays_nothing_takes_nothing_and_heals():
    trainer, own = trainer_with("pidgey", 20, "swift")
    foes = magikarp(1), form("mewtwo", 100, "swift")
    report = finish(against(trainer, *foes, opponent="brock"), SWIFT)
    trainer.refresh_from_db()
    assert (report.gains, trainer.money, RegionMap(trainer).badges) == ([], 3000, [])
    assert reread(trainer, own).experience == own.experience
    assert not deck.needs_healing(deck.deck_summaries(trainer))


def test_an_item_used_in_a_lost_battle_stays_spent_and_the_report_does_not_deny_it():
    trainer, _ = trainer_with("pidgey", 20, "swift", hp=1, items={"potion": 2})
    battle = against(trainer, form("mewtwo", 100, "swift"))
    report = finish(battle, "item potion 1")
    assert bag.counts(trainer)["potion"] == 1
    assert report.notes == ["Your Pokémon have been healed, free of charge."]


def test_forfeiting_a_wild_battle_heals_nothing():
    trainer, mew = trainer_with("mew", 50, "swift", hp=9)
    finish(against(trainer, magikarp()), play.FORFEIT)
    assert reread(trainer, mew).hp == 9


def test_an_abandoned_battle_costs_nothing():
    trainer, mew = trainer_with("mew", 50, "swift", hp=9, items={"potion": 1})
    battle = against(trainer, magikarp())
    answer(battle, 0, "item potion 1")
    play.abandon(battle.pk)
    assert (reread(trainer, mew).hp, bag.counts(trainer)["potion"]) == (9, 1)
    assert report_of(latest(battle).seats[0]).lines("gen3") == []


def test_the_last_choice_sent_again_pays_nothing_more():
    trainer, mew = trainer_with("mew", 50, "swift")
    battle = against(trainer, magikarp())
    finish(battle, SWIFT)
    with pytest.raises(RefusedError):
        choose(battle.pk, side=0, decision=battle.decision, choice=SWIFT)
    assert reread(trainer, mew).experience == mew.experience + 40


def test_a_capture_pays_like_a_knockout_and_a_full_deck_sends_it_to_the_box():
    trainer, _ = trainer_with("mew", 50, "swift", items={"masterball": 2})
    for _ in range(4):
        give(trainer, "abra", 20)
    first, second = (finish(against(trainer, magikarp()), "ball masterball") for _ in range(2))
    assert experience(first) == [40, 20, 20, 20, 20]
    assert [(each.catch.boxed, each.catch.first) for each in (first, second)] == [
        (False, True),
        (True, False),
    ]
    assert "masterball" not in bag.counts(trainer)


def test_a_transformed_ditto_is_caught_as_itself():
    trainer, _ = trainer_with("mew", 50, "splash", "swift", items={"masterball": 1})
    report = finish(against(trainer, form("ditto", 20)), "move splash", "ball masterball")
    ditto = deck.owned(trainer, report.catch.pokemon_id)
    assert (ditto.species.slug, moves_of(trainer, ditto)) == ("ditto", ["transform"])
    assert ditto.moves.get().pp_used == 1


def test_a_sketched_move_is_kept():
    trainer, smeargle = trainer_with("smeargle", 50, "sketch", "splash")
    finish(against(trainer, form("magikarp", 2, "tackle")), "move splash", "move sketch", "run")
    assert moves_of(trainer, smeargle) == ["tackle", "splash"]


def test_only_the_foes_that_came_out_are_seen():
    trainer, _ = trainer_with("mew", 50, "swift")
    finish(against(trainer, magikarp(), form("lugia", 5), opponent="brock"), play.FORFEIT)
    met = progress.sightings(trainer)
    assert (met["magikarp"], "lugia" in met) == (False, False)


def test_a_leader_gives_the_badge_and_the_reward_once():
    trainer, _ = trainer_with("mew", 50, "swift")
    first, again = (finish(against(trainer, magikarp(), opponent="brock"), SWIFT) for _ in range(2))
    assert (first.badge, first.item, first.money) == ("Boulder Badge", "TM39 (Rock Tomb)", 1400)
    assert "Mt. Moon" in first.opened
    assert (again.badge, again.item, again.money) == ("", "", 1400)
    assert (bag.counts(trainer)["tm39"], RegionMap(trainer).next_boss.opponent.name) == (
        1,
        "Misty",
    )


def test_the_champion_leads_to_the_hall_of_fame():
    trainer, _ = trainer_with("mew", 50, "swift", nickname="Pink")
    award_badges(trainer, 12)
    assert finish(against(trainer, magikarp(), opponent="blue"), SWIFT).hall_of_fame
    (triumph,) = hall_of_fame("gen3")
    assert triumph.team == [{"species": "mew", "name": "Pink", "level": 50, "shiny": False}]
    assert RegionMap(trainer).next_boss is None


def edited():
    Revision.objects.update(current=None)


def test_rewards_are_those_that_the_battle_began_with_whatever_is_edited_or_deleted():
    trainer, _ = trainer_with("mew", 50, "swift", hp=9, items={"potion": 1})
    benched = give(trainer, "abra", 20)
    battle = against(trainer, magikarp(), opponent="brock")
    benched.delete()
    trainer.bag.all().delete()
    content.Opponent.objects.filter(world="gen3", slug="brock").delete()
    content.Stock.objects.filter(item__slug="tm39").delete()
    content.Item.objects.filter(slug="tm39").delete()
    edited()
    report = finish(battle, "item potion 1", SWIFT)
    assert (experience(report), report.money) == ([60], 1400)
    assert (report.badge, report.item) == ("Boulder Badge", "")


def test_catching_a_species_deleted_meanwhile_ends_the_battle_and_says_so():
    trainer, _ = trainer_with("mew", 50, "swift", items={"masterball": 1})
    battle = against(trainer, form("unown", 5))
    Encounter.objects.filter(species__slug="unown").delete()
    content.Species.objects.filter(slug="unown").delete()
    edited()
    report = finish(battle, "ball masterball")
    assert report.notes == ["Unown can’t be kept: the host has removed its species."]
    assert trainer.pokemon.count() == 1
