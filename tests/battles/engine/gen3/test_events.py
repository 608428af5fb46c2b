"""An event says who did what, and with what, without a name being read."""

from battles.engine.events import Details, Event, PokemonRef, Ref, agrees_with, visible_to
from battles.engine.luck import SeededLuck
from battles.engine.views import MoveView
from tests.battles.engine.gen3.duels import RULESET, Duel, mon

RED, BLUE = PokemonRef(0, 0), PokemonRef(1, 0)


def play(duel, first, second="move splash"):
    return RULESET.step(duel.state, [first, second], SeededLuck("events"))


def the(kind, events):
    (event,) = [event for event in events if event.kind == kind]
    return event


def test_two_of_a_species_are_told_apart():
    duel = Duel([mon("starmie"), mon("starmie", level=40, shiny=True)], mon("starmie", level=45))
    events = play(duel, "switch 2")
    assert the("leave", events).pokemon == RED
    entry = the("enter", events)
    assert (entry.pokemon, entry.subject) == (PokemonRef(0, 1), Ref("species", "starmie"))
    assert entry.details == Details(40, shiny=True)


def test_damage_names_its_move_and_gives_exact_hp_to_the_owner_alone():
    duel = Duel(mon("chansey", "seismictoss"), mon("snorlax"))
    events = play(duel, "move seismictoss")
    snorlax = duel.state.actives[1]
    assert the("damage", events).source == Ref("move", "seismictoss", RED)
    exact = [the("damage", visible_to(viewer, events)).exact_hp for viewer in (0, 1, None)]
    assert exact == [None, (snorlax.max_hp - 50, snorlax.max_hp), None]


def test_a_move_names_its_target_and_whatever_called_it():
    duel = Duel(mon("snorlax", "sleeptalk", "growl"), mon("parasect", "spore", level=100))
    spore, talk, growl = (e for e in play(duel, "move sleeptalk", "move spore") if e.kind == "move")
    assert (spore.subject, spore.target, spore.source) == (Ref("move", "spore"), RED, None)
    assert talk.target == RED
    assert (growl.target, growl.source) == (BLUE, Ref("move", "sleeptalk", RED))


def test_an_ability_or_an_item_says_whose_it_is():
    biter = mon("rattata", "tackle", item="leftovers")
    events = play(Duel(biter, mon("sharpedo", ability="roughskin")), "move tackle")
    hurt = the("hurt", events)
    assert (hurt.pokemon, hurt.source) == (RED, Ref("ability", "roughskin", BLUE))
    assert the("healed", events).source == Ref("item", "leftovers", RED)


def test_stages_are_the_change_that_was_made():
    duel = Duel(mon("snorlax", "swordsdance", "bellydrum"), mon("pikachu", "growl", level=100))
    changes = [
        (event.subject.id, event.stages, event.source)
        for move in ("move swordsdance", "move bellydrum")
        for event in play(duel, move, "move growl")
        if event.stages
    ]
    growl, dance = Ref("move", "growl", BLUE), Ref("move", "swordsdance", RED)
    assert changes == [("atk", -1, growl), ("atk", 2, dance), ("atk", -1, growl), ("atk", 6, None)]


def test_an_event_of_1_0_is_compared_in_what_it_holds():
    replayed = Event("damage", 1, "Onix", hp=40, pokemon=BLUE, exact_hp=(20, 50))
    assert agrees_with(Event("damage", 1, "Onix", hp=40), replayed)
    assert not agrees_with(Event("damage", 1, "Onix", hp=41), replayed)
    assert not agrees_with(Event("damage", 1, "Onix", hp=40, pokemon=BLUE), replayed)


def test_a_view_has_numbers_and_ids_beside_its_words():
    skarmory = mon("skarmory", "spikes", "curse", "drillpeck", item="leftovers", pp_ups=0)
    duel = Duel(skarmory, mon("starmie", "raindance", "reflect", ability="naturalcure"))
    play(duel, "move spikes", "move raindance")
    play(duel, "move curse", "move reflect")
    own, foes, spectators = (RULESET.view(duel.state, viewer) for viewer in (0, 1, None))
    assert (own.weather, own.weather_turns) == ("rain", 3)
    assert own.sides[1].conditions == {"spikes": 1, "reflect": 4}
    peck = next(option for option in own.options if option.id == "drillpeck")
    assert (peck.power, peck.accuracy, peck.pp, peck.max_pp) == (80, 100, 20, 20)
    seen = [view.sides[0].team[0] for view in (own, foes, spectators)]
    assert [each.stages for each in seen] == [{"atk": 1, "def": 1, "spe": -1}] * 3
    assert [(each.item, bool(each.stats)) for each in seen] == [
        ("leftovers", True),
        (None, False),
        (None, False),
    ]
    # The foe counts what was spent, and cannot tell that it had no PP Ups.
    assert [next(m for m in each.known_moves if m.id == "spikes") for each in seen] == [
        MoveView("spikes", 19, 20),
        MoveView("spikes", 31, 32),
        MoveView("spikes"),
    ]
    assert own.sides[1].team[0].ability is None
