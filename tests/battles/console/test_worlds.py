import re
from random import Random

import pytest
from rich.cells import cell_len

from battles.console.worlds import CONSOLE_MENUS
from battles.models import Battle
from pokedex.snapshots import current_dex
from pokedex.worlds import WORLDS
from tests.battles.console.driver import attack, fight, make_lead, play
from tests.support.players import answer, make_trainer
from trainers.collection.deck import deck_of
from trainers.models import Trainer
from trainers.worlds import OWNERSHIP_RULES

pytestmark = pytest.mark.django_db


def grown(trainer, species, level):
    ownership, dex = OWNERSHIP_RULES[trainer.world], current_dex(trainer.world)
    return ownership.newcomer(dex, species, level, Random(1))


def test_classic_from_the_professor_to_the_goodbye():
    def train_until_a_win(screen):
        while "gained" not in screen.getvalue():
            yield from ("train", "fight")
            yield from fight(screen)

    def much_later(screen):
        ash = Trainer.objects.get()
        make_lead(ash, grown(ash, "squirtle", 30))

    printed = play(
        *("new game", "Ash", "squirtle", "Shelly", "stats", "leader", "leave", train_until_a_win),
        *(much_later, "leader", "fight", fight, "exit", "yes"),
        trainer=None,
        world="classic",
    )
    for line in (
        "I am the professor",
        " 1 Stats   2 Train   3 Leader   4 Exit\n",
        "Squirtle  Lv 1",
        "Onix  Lv 10",
        "The foe’s Onix fainted!",
        "Squirtle gained 110 experience.",
        "Congratulations!",
        "Well done, Ash! You have beaten Brock",
        "Goodbye, Ash",
    ):
        assert line in printed
    assert printed.count("Well done") == 1


def test_elemental_from_three_starters_to_a_capture():
    def hunt(screen):
        while "went to your box" not in screen.latest:
            if "What now?" in screen.question:
                yield "again"
            else:
                can_capture = re.search(r"Capture +\d+% chance", screen.latest)
                yield "capture" if can_capture else attack(screen.latest)

    printed = play(
        *("puffinch", "puffinch", "driplet", "cindercub", "wild", hunt, "back"),
        *("box", "1", "withdraw", "puffinch"),
        world="elemental",
    )
    assert "Puffinch: Already yours." in printed
    assert "Energy ▆" in printed
    red = Trainer.objects.get()
    assert (red.pokemon.count(), red.pokemon.get(position=None).species.slug) == (4, "puffinch")


def test_supemon_from_an_empty_purse_to_the_shop():
    def earn(screen):
        while "You won" not in screen.latest:
            yield from fight(screen) if "What will" in screen.question else [""]

    printed = play(
        *("supmander", "", "shop", "potion", "1", "back", "wild", earn, "back"),
        *("shop", "potion", "1", "sell", "potion", "1", "back", "centre", "leave", "yes"),
        world="supemon",
    )
    assert "That costs 100 Supcoins, and you have 0 Supcoins." in printed
    assert "You sold 1 × Potion for 50 Supcoins." in printed
    assert "Evasion 1 (base 1)" in printed
    assert deck_of(Trainer.objects.get())[0].hp is None


def test_the_widest_names_and_figures_are_shown_whole():
    trainer = make_trainer("名" * 20, world="supemon")
    form = {**grown(trainer, "supirtle", 100), "nickname": "長" * 18}
    make_lead(trainer, form)
    printed = play("supemons", "1", "0", "0", "wild", "info", trainer=trainer.name, world="supemon")
    assert f"{form['max_hp']:,}" in printed
    assert "…" not in printed
    assert max(map(cell_len, printed.splitlines())) <= 80


@pytest.mark.parametrize("world", WORLDS)
def test_every_activity_on_a_world_s_menu_opens(world):
    make_trainer("Red", world=world)
    world_menus = CONSOLE_MENUS[world]
    for label in (*world_menus.menu, *world_menus.extras):
        opened = play(label, world=world).partition(f"What next? > {label}\n")[2]
        assert not opened.lstrip().startswith(("╭─ Red ·", "Everything is kept")), label
        for battle in Battle.objects.filter(finished=None):
            answer(battle, 0, "forfeit")


@pytest.mark.parametrize("world", ["classic", "elemental", "supemon"])
@pytest.mark.parametrize(
    "steps",
    [
        ("versus", "practice", "normal", "hints"),
        ("versus", "two players", "guest", "Leaf"),
        ("tournament", "knockout", "", "Cup", "computers", "easy", "1", "start", "1"),
    ],
    ids=lambda steps: steps[1],
)
def test_each_kind_of_match_is_played_out_in_the_small_worlds(world, steps):
    make_trainer("Red", world=world)
    play(*steps, fight, world=world)
    assert Battle.objects.earliest("started").ending == "knockout"


def test_a_deck_that_must_stay_whole_is_offered_no_deposit():
    printed = play("puffinch", "driplet", "cindercub", "deck", "puffinch", world="elemental")
    assert "Nickname" in printed
    assert "Deposit" not in printed
