import pytest
from django.core.management import CommandError
from rich.cells import cell_len

from battles.adventure.region.region_map import RegionMap
from battles.models import Battle, Presence
from pokedex.dex.growth import experience_for
from pokedex.snapshots import current_dex
from tests.battles.console.driver import fight, give, make_lead, play
from tests.support.players import answer, make_trainer, pokemon
from trainers.collection.deck import deck_of
from trainers.inventory import bag
from trainers.locking import battle_of
from trainers.models import Trainer, Victory
from trainers.progress import record_sightings
from trainers.worlds import movesets

pytestmark = pytest.mark.django_db


@pytest.fixture
def red():
    return make_trainer("Red", "charmander")


def one_win_from(level, trainer, species, *moves):
    lead = make_lead(trainer, pokemon(species, *moves, level=level - 1))
    lead.experience = experience_for(current_dex("gen3").species[species].growth, level) - 1
    lead.save()


def test_a_new_game_leads_to_a_won_wild_battle():
    opening = ("new game", "", "!!!", "[b]Red[/]", "MUDKIP", "x" * 30, ":fish:")
    printed = play(*opening, "wild", "route 1", fight, trainer=None)
    assert "Type a name." in printed
    assert "at least one letter" in printed
    assert "at most 18 characters" in printed
    assert "Go, :fish: (Mudkip)!" in printed
    assert "You won!" in printed
    assert max(map(cell_len, printed.splitlines())) <= 80
    (mudkip,) = deck_of(Trainer.objects.get(name="[b]Red[/]"))
    assert mudkip.experience > 135
    assert not Presence.objects.exists()


def test_a_taken_name_is_asked_again_and_its_game_can_be_continued(red):
    assert "already a trainer called RED" in play("new", "RED", trainer=None)
    assert "Charmander  Lv 5" in play("continue", "red", trainer=None)


def test_a_bad_name_on_the_command_line_is_one_message():
    with pytest.raises(CommandError, match="control or invisible"):
        play("1", "", trainer="R\x1b[2Jed")


def test_a_seed_repeats_a_game():
    def game(seed):
        steps = ("torchic", "", "wild", "", fight, "0", "centre", "trainers", "fight", fight)
        printed = play(*steps, seed=seed)
        Trainer.objects.all().delete()
        return printed

    assert game(7) == game(7) != game(8)


def test_a_battle_left_unfinished_goes_on_at_the_next_start(red):
    assert "Everything is kept" in play("wild", "route 1", "growl")
    battle_id = battle_of(red)
    printed = play(fight)
    assert "Your battle goes on: Route 1" in printed
    assert "Charmander used Growl!" in printed
    assert Battle.objects.get(pk=battle_id).winner == 0


def test_a_choice_is_dropped_if_the_battle_moved_on_elsewhere(red):
    def in_a_browser(screen):
        answer(Battle.objects.get(), 0, "move growl")

    printed = play("wild", "route 1", in_a_browser, "scratch")
    assert "used Scratch" not in printed
    assert "Turn 2" in printed


def test_a_battle_that_cannot_be_read_can_be_ended(red):
    play("wild", "route 1")
    Battle.objects.update(state={"format": -1}, version=99)
    assert "No result" in play("no", "yes")
    assert battle_of(red) is None


def test_catching_and_the_pokedex(red):
    give(red, masterball=1)
    printed = play("wild", "route 1", "catch", "master ball", "0", "pokedex")
    assert "joined your deck. It’s new to your pokédex!" in printed
    assert "● 2 caught" in printed


def test_switching_items_hints_and_forfeiting_in_battle(red):
    give(red, pokemon("snorlax", "tackle", hp=100), potion=1)
    steps = ("hints", "info", "switch", "snorlax", "bag", "potion", "snorlax")
    printed = play("wild", "route 1", *steps, "forfeit", "no", "forfeit", "yes")
    for line in ("Knockout", "Ability: Blaze", "You used Potion on Snorlax.", "You forfeited."):
        assert line in printed
    assert "potion" not in bag.counts(red)


def test_a_roaming_trainer_is_shown_first_and_can_be_left(red):
    assert "wants to fight!" in play("trainers", "leave")
    assert not Battle.objects.exists()


def test_the_rival_is_announced_and_answers_to_the_word(red):
    make_lead(red, pokemon("blastoise", "surf"))
    before, after = play("rival", "fight", fight).split("Sorrel: “That was a warm-up.")
    assert "Sorrel is waiting for you." in before
    assert "Sorrel is waiting for you." not in after


def test_winning_a_badge(red):
    make_lead(red, pokemon("blastoise", "surf"))
    printed = play("gyms", "misty", "brock", "fight", fight, "gyms", "hall of fame")
    assert "Misty: Beat Brock first." in printed
    assert "You earned the Boulder Badge!" in printed
    assert "“Mind the dust." in printed
    assert "Brock: “Ha! Straight through the mortar." in printed
    assert "Nobody is here yet." in printed
    assert Victory.objects.get().badge == "Boulder Badge"


def test_an_open_question_about_a_move_waits_for_the_next_start(red):
    one_win_from(7, red, "charmander", "slash", "scratch", "growl", "leer")
    assert "wants to learn Ember" in play("wild", "route 1", fight)
    assert "forgot Leer and learned Ember!" in play("leer")


def test_an_evolution_can_be_put_off_and_taken_later(red):
    one_win_from(16, red, "charmander", "ember")
    assert "stays as it is" in play("wild", "route 1", fight, "not now")
    assert "evolved into Charmeleon!" in play("deck", "1", "evolve", "charmeleon")


def test_the_move_reminder_and_a_tm(red):
    make_lead(red, pokemon("charmander", "scratch", "leer", "dig", level=10))
    give(red, tm35=1)
    play("deck", "1", "move reminder", "ember", "0", "0", "bag", "tm35", "charmander", "leer")
    assert movesets.known_slugs(deck_of(red)[0]) == ["scratch", "flamethrower", "dig", "ember"]


def test_shopping_refuses_bad_quantities_and_loses_nothing(red):
    potion = ("medicine", "potion")
    printed = play(
        *("shop", *potion, "-1", "1.5", "0", *potion, str(10**30), *potion, "11", *potion, "3"),
        *("sell", "potion", "", "medicine", "revive", "0"),
    )
    assert printed.count("Type a whole number") == 2
    assert "from 1 to 999" in printed
    assert "That costs ₽3,300, and you have ₽3,000." in printed
    assert "Revive: On sale with" in printed
    red.refresh_from_db()
    assert (red.money, bag.counts(red)["potion"]) == (3000 - 900 + 150, 2)


def test_the_bag_and_the_centre(red):
    give(red, pokemon("snorlax", "tackle", hp=1), potion=1, leftovers=1)
    printed = play("bag", "potion", "charmander", "snorlax", "leftovers", "snorlax", "0", "centre")
    assert "Charmander: It would have no effect." in printed
    assert "Snorlax now holds Leftovers." in printed
    assert " 21/" in printed
    assert deck_of(red)[1].hp is None


def test_a_hurt_deck_can_be_healed_at_the_door_of_a_gym(red):
    give(red, pokemon("snorlax", "tackle", hp=1))
    printed = play("gyms", "brock", "heal", "leave")
    assert printed.count("Heal first") == 1
    assert deck_of(red)[1].hp is None


def test_the_deck_and_the_box(red):
    kinds = ("pidgey", "rattata", "zubat", "onix", "abra", "lapras", "mew")
    give(red, *(pokemon(kind, "tackle", level=5) for kind in kinds))
    printed = play(
        *("box", "search", "ice", "sort", "level", "lapras", "withdraw", "pidgey", "lead"),
        *("nickname", "Nessie", "0", "0", "deck", "zubat", "release", "no", "deposit", "0"),
        *("onix", "release", "yes"),
    )
    assert "1 found · ice · level" in printed
    assert [each.name for each in deck_of(red)] == ["Nessie", "Charmander", "Rattata", "Abra"]
    assert red.pokemon.count() == 7


def test_the_last_pokemon_cannot_be_released(red):
    assert "Release" not in play("deck", "1", "release", wrong=1)
    assert red.pokemon.count() == 1


def test_an_areas_species_are_never_parted_from_their_marks(red):
    residents = RegionMap(red).places[0].residents
    record_sightings(red, [each.species.slug for each in residents])
    printed = play("wild", "route 1")
    for resident in residents:
        assert f"○ {resident.species.name} {resident.percent}%" in printed


def test_a_loss_to_brock_is_explained_and_advice_and_the_card_answer_to_their_names(red):
    make_lead(red, pokemon("charmander", "ember", level=10))
    text = " ".join(play("gyms", "brock", "fight", fight, "advice", "card").split())
    for words in ("Not ready yet", "What went wrong", "Ember did little", "☆ Pinned On"):
        assert words in text
    assert text.count("→ Catch the Fighting type at Route 1.") == 2
