"""The engine runs on a record's parts and named effects, whatever an admin makes of them."""

from random import Random

import pytest
from msgspec.structs import replace

from battles.engine.gen3.definitions import Ability, Item, Move
from battles.engine.luck import SeededLuck
from pokedex.worlds.gen3.validation import battle_faults
from pokedex.worlds.gen3.vocabulary import ABILITY_EFFECTS, HELD_EFFECTS, SPECIAL_MOVES
from tests.battles.engine.gen3.duels import (
    DEX,
    PLAIN_HIT,
    RULESET,
    Duel,
    edited_dex,
    mon,
    random_battle,
)


@pytest.mark.parametrize(
    ("kind", "vocabulary"),
    [(Move, SPECIAL_MOVES), (Ability, ABILITY_EFFECTS), (Item, HELD_EFFECTS)],
)
def test_the_vocabulary_and_the_definitions_name_the_same_effects(kind, vocabulary):
    assert set(kind.by_effect) == {"", *vocabulary}


def test_a_misspelt_hook_fails_at_import():
    with pytest.raises(TypeError, match="on_entery"):

        class Misspelt(Ability, effect="misspelt"):
            def on_entery(self, battle, holder): ...


def test_a_new_move_of_a_new_type_is_made_from_parts():
    fairy = {"slug": "fairy", "name": "Fairy", "colour": "#ee99ee", "against": {"dragon": 2}}
    kiss = {"slug": "kiss", "name": "Kiss", "type": "fairy", "power": 50, "pp": 5}
    parts = {"drain_percent": 75, "effects": [{"stat": "spe", "stages": -2}], "special": "bind"}
    dex = edited_dex(types=[fairy], moves=[kiss | parts])
    duel = Duel(mon("mew", "kiss", hp=9), mon("dratini"), dex=dex)
    assert duel.play("move kiss", bind_turns=3, **PLAIN_HIT)[:6] == [
        "Mew used Kiss!",
        "It’s super effective!",
        "The foe’s Dratini lost 72% of its HP.",
        "Mew drained some of that HP.",
        "The foe’s Dratini’s Speed fell sharply!",
        "The foe’s Dratini was trapped by Kiss!",
    ]
    assert duel.hp(0) == 9 + 84 * 3 // 4


def test_a_moves_own_category_overrides_its_types():
    def damage(dex):
        duel = Duel(mon("mew", "firepunch"), mon("chansey"), dex=dex)
        duel.play("move firepunch", added_effect=False, **PLAIN_HIT)
        return 325 - duel.hp(1)

    physical = edited_dex(moves=[{"slug": "firepunch", "category": "physical"}])
    assert (damage(DEX), damage(physical)) == (33, 160)


def test_an_effect_goes_with_its_name_and_not_with_a_slug():
    dex = edited_dex(
        abilities=[{"slug": "stench", "effect": "intimidate"}, {"slug": "intimidate", "effect": ""}]
    )
    duel = Duel(mon("muk", ability="stench"), mon("tauros", ability="intimidate"), dex=dex)
    assert [len(duel.pokemon(side).badges) for side in (0, 1)] == [0, 1]


def crossbred_moves(random):
    """Each move's numbers with another's named effect, parts and flags, where that is allowed."""
    moves = list(DEX.moves.values())
    for number in range(1500):
        base, special, parts, flags = random.choices(moves, k=4)
        move = replace(
            base,
            slug=f"cross{number}",
            special=special.special,
            effects=parts.effects,
            flags=flags.flags,
            max_hits=max(base.max_hits, parts.max_hits),
        )
        alone = type(DEX)("gen3", DEX.types, {}, {move.slug: move}, *[{}] * 10)
        if move.special and not list(battle_faults(alone)):
            yield move


def test_any_move_that_the_dex_accepts_can_be_played_even_with_the_bundled_ones_gone():
    moves = {move.slug: move for move in crossbred_moves(Random(0))}
    dex = type(DEX)(**vars(DEX) | {"moves": moves})
    played = 0
    for seed in range(300):
        for state, choices, luck_seed in random_battle(seed, dex):
            assert all(0 <= each.hp <= each.max_hp for side in state.sides for each in side.team)
            if played % 5 == 0:
                twin, loaded = RULESET.clone(state), RULESET.load(dex, RULESET.save(state))
                steps = [RULESET.step(s, choices, SeededLuck(luck_seed)) for s in (twin, loaded)]
                assert steps[0] == steps[1]
            played += 1
    assert played > 3000
