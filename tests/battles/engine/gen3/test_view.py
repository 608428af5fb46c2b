import pytest

from battles.engine.luck import SeededLuck
from pokedex.dex.growth import Stats
from tests.battles.engine.gen3.duels import DEX, PLAIN_HIT, RULESET, Duel, mon


def foe_as_seen(duel, viewer=0):
    side = duel.view(viewer).sides[1]
    return side.team[side.active]


def texts(badges):
    return [badge.text for badge in badges]


def test_the_foes_set_comes_out_only_as_it_is_used():
    foe = mon("gengar", "nightshade", "haze", ability="levitate", item="leftovers", hp=50)
    duel = Duel(mon("onix", "earthquake"), [foe, mon("abra")])
    before = foe_as_seen(duel)
    assert (before.moves, before.facts, before.hp, before.percent) == ((), (), None, 38)
    assert duel.view().sides[1].team[1] is None
    assert duel.play("move earthquake", "move nightshade") == [
        "The foe’s Gengar used Night Shade!",
        "Onix lost 45% of its HP.",
        "Onix used Earthquake!",
        "The foe’s Gengar is unaffected, thanks to its Levitate!",
        "The foe’s Gengar regained HP with its Leftovers.",
        "Turn 2",
    ]
    for viewer in (0, None):
        after = foe_as_seen(duel, viewer)
        assert after.moves == ("Night Shade",)
        assert [fact.value for fact in after.facts] == ["Levitate", "Leftovers"]


def test_a_trainer_sees_its_own_stats_ability_and_item():
    duel = Duel(mon("mew", nature="adamant", ability="synchronize"), mon("snorlax"))
    assert duel.facts(0) == {
        "Ability": "Synchronize",
        "Item": "None",
        "Attack": "132",
        "Defence": "120",
        "Sp. Atk": "108",
        "Sp. Def": "120",
        "Speed": "120",
    }


def transformed_into(foe):
    duel = Duel(mon("ditto", "transform"), foe)
    duel.play("move transform", speed_tie=True)
    return duel


def test_transform_shows_the_foes_moves_and_ability_but_not_its_training():
    trained = {"nature": "timid", "evs": Stats(spe=252), "ivs": Stats(*[3] * 6)}
    one, other = (
        transformed_into(mon("mew", "splash", "surf", ability="synchronize", **training))
        for training in ({}, trained)
    )
    assert one.facts(0) == {"Ability": "Synchronize", "Item": "None"}
    assert one.view().choices == ["move splash", "move surf"]
    views = (RULESET.view(duel.state, 0, for_search=True) for duel in (one, other))
    assert next(views) == next(views)


def test_a_guess_after_transform_has_the_foes_level_and_type_of_hidden_power():
    duel = transformed_into(mon("mew", "splash", "hiddenpower", level=100, ivs=Stats()))
    guess = RULESET.guess(DEX, RULESET.view(duel.state, 0, for_search=True), SeededLuck(0))
    assert duel.option("move hiddenpower").type == "fighting"
    assert RULESET.view(guess, 0).options == duel.view().options
    assert guess.actives[0].stats.spe == guess.actives[1].stats.spe


def test_stages_effects_weather_and_sides_are_badges():
    duel = Duel(mon("mew", "swagger", "spikes"), mon("snorlax", "raindance", "reflect"))
    duel.play("move spikes", "move raindance")
    duel.play("move swagger", "move reflect", accuracy=True, confusion_turns=3, self_hit=False)
    view = duel.view(None)
    assert texts(view.field) == ["Rain (3 turns)"]
    assert texts(view.sides[1].badges) == ["Reflect (4 turns)", "Spikes ×1"]
    assert texts(foe_as_seen(duel).badges) == ["Attack +2", "Confused"]


@pytest.mark.parametrize(
    ("move", "foe", "effectiveness"),
    [
        ("icebeam", mon("dragonite"), 4),
        ("thunderwave", mon("onix"), 0),
        ("toxic", mon("snorlax"), None),
        ("seismictoss", mon("snorlax"), 1),
        ("hiddenpower", mon("gengar"), 2),
        ("earthquake", mon("gengar", ability="levitate"), 0),
        ("surf", mon("lapras", ability="waterabsorb"), 0.5),
    ],
)
def test_effectiveness_uses_only_what_anyone_could_know(move, foe, effectiveness):
    assert Duel(mon("mew", move), foe).option(f"move {move}").effectiveness == effectiveness


def test_a_move_is_described_from_its_data():
    option = Duel(mon("mew", "icebeam"), mon("snorlax")).option("move icebeam")
    assert (option.type, option.detail) == ("ice", "PP 16/16")
    assert option.description == "Special, power 95, accuracy 100%. 10% chance to freeze the foe."


def test_a_hidden_trap_is_offered_until_tried_and_then_only_that_trainer_knows():
    duel = Duel([mon("skarmory"), mon("mew")], mon("nosepass", ability="magnetpull"))
    assert "switch 2" in duel.view().choices
    assert "switch 2" not in duel.choices()
    (event,) = RULESET.reveal_obstacle(duel.state, 0, "switch 2")
    assert (event.cause, event.audience) == ("Magnet Pull", 0)
    assert duel.option("switch 2").blocked == "Trapped by Magnet Pull"
    assert foe_as_seen(duel, None).facts == ()


def test_a_sealed_move_is_offered_until_tried():
    duel = Duel(mon("snorlax", "surf", "splash"), mon("mew", "imprison", "surf"))
    duel.play("move splash", "move imprison")
    assert (duel.view().choices, duel.choices()) == (["move surf", "move splash"], ["move splash"])
    RULESET.reveal_obstacle(duel.state, 0, "move surf")
    assert duel.option("move surf").blocked == "Sealed by Imprison"


def test_a_guess_keeps_what_was_shown_and_fills_the_rest_from_the_learnset():
    foes = [mon("starmie", "surf", "splash", ability="illuminate"), mon("abra")]
    duel = Duel(mon("snorlax"), foes)
    duel.play("move splash", "move surf", **PLAIN_HIT)
    view = RULESET.view(duel.state, 0, for_search=True)
    teams = [RULESET.guess(DEX, view, SeededLuck(seed)).sides[1].team for seed in range(20)]
    learnable = {each.move for each in DEX.species["starmie"].learnset}
    for starmie, _ in teams:
        assert {"surf"} <= {move.slug for move in starmie.moves} <= learnable
        assert (len(starmie.moves), starmie.pp["surf"]) == (4, 23)
    assert {starmie.ability.slug for starmie, _ in teams} == {"illuminate", "naturalcure"}
    assert len({stranger.species for _, stranger in teams}) > 10


def test_the_score_counts_pokemon_health_and_advantages():
    def score(team):
        return RULESET.score(Duel(team, mon("snorlax")).state, 0)

    assert score([mon("mew"), mon("abra")]) == pytest.approx(1)
    assert -1 < score(mon("mew", hp=1)) < score(mon("mew", status="par")) < score(mon("mew")) == 0
    duel = Duel(mon("mew", "swordsdance"), mon("snorlax"))
    duel.play("move swordsdance")
    assert 0 < RULESET.score(duel.state, 0) < 1
