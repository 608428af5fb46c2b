"""What holds at every decision of seeded battles between teams of anything."""

import json
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from battles.engine.events import visible_to
from battles.engine.gen3.definitions import NO_ITEM
from battles.engine.gen3.setup import new_pokemon
from battles.engine.luck import SeededLuck
from battles.engine.wording import Narrator
from pokedex.dex.growth import Stats
from pokedex.worlds.gen3.sets import max_pp
from tests.battles.engine.gen3.duels import DEX, RULESET, random_battle, random_choices, random_set

SEEDS = range(40)


def decisions(seeds=SEEDS):
    return (decision for seed in seeds for decision in random_battle(seed))


def test_everything_stays_in_range_and_someone_always_has_a_choice():
    for state, choices, _ in decisions(range(250)):
        assert any(choices)
        for side, choice in zip(state.sides, choices, strict=True):
            active = side.team[side.active]
            assert choice or (state.phase == "replacing" and active.hp)
            assert all(0 < abs(stage) <= 6 for stage in active.volatile.stages.values())
            for pokemon in side.team:
                assert 0 <= pokemon.hp <= pokemon.max_hp
                assert pokemon.hp or not pokemon.status
                assert all(0 <= pokemon.pp[m.slug] <= max_pp(m.record, 3) for m in pokemon.moves)


def test_every_event_reads_as_a_sentence_and_keeps_the_hp_bars_true():
    narrator = Narrator(RULESET.lines, ("Red", "Blue"), viewer=None)
    for state, choices, seed in decisions(range(100)):
        twin = RULESET.clone(state)
        bars = [side.team[side.active].percent for side in RULESET.view(state, None).sides]
        for event in visible_to(None, RULESET.step(twin, choices, SeededLuck(seed))):
            line = narrator.say(event)
            assert not any(gap in line for gap in ("  ", " !", " .")), event
            if event.hp is not None:
                bars[event.side] = event.hp
        assert bars == [side.team[side.active].percent for side in RULESET.view(twin, None).sides]


def test_a_muted_battle_plays_the_same_and_tells_nothing():
    for state, choices, seed in decisions(range(150)):
        loud, muted = RULESET.clone(state), RULESET.clone(state)
        RULESET.mute(muted)
        assert RULESET.step(loud, choices, SeededLuck(seed))
        assert RULESET.step(muted, choices, SeededLuck(seed)) == []
        assert RULESET.save(muted) == RULESET.save(loud)


def changeable_parts(value):
    if isinstance(value, msgspec.Struct):
        if not value.__struct_config__.frozen:
            yield id(value)
        value = msgspec.structs.astuple(value)
    elif isinstance(value, list | dict | set):
        yield id(value)
    if isinstance(value, list | tuple):
        for each in value:
            yield from changeable_parts(each)


def test_a_clone_is_equal_and_shares_nothing_that_can_change():
    for state, _, _ in decisions(range(15)):
        twin = RULESET.clone(state)
        assert twin == state
        assert set(changeable_parts(twin)).isdisjoint(changeable_parts(state))


def test_saving_and_loading_at_any_decision_changes_nothing():
    for state, choices, seed in decisions():
        # Sorted, because a database need not keep the order of an object's keys.
        loaded = RULESET.load(DEX, json.loads(json.dumps(RULESET.save(state), sort_keys=True)))
        twin = RULESET.clone(state)
        events = RULESET.step(twin, choices, SeededLuck(seed))
        assert RULESET.step(loaded, choices, SeededLuck(seed)) == events
        assert RULESET.save(loaded) == RULESET.save(twin)


def with_other_secrets(state, viewer, random):
    """A clone in which all that is hidden of the viewer's foe has been drawn again."""
    state = RULESET.clone(state)
    foes, own = state.sides[1 - viewer], state.actives[viewer]
    state.quick_claw = not state.quick_claw
    foes.bag, foes.chosen = {"potion": 3}, state.catalogue.moves["pound"]
    foes.pending = foes.pending and "move pound"
    for slot, pokemon in enumerate(foes.team):
        given = random_set(DEX, random, sorted(DEX.moves), 50)
        other = new_pokemon(state.catalogue, given, foes.index, slot, SeededLuck(0))
        if not pokemon.seen:
            foes.team[slot] = other
        elif not pokemon.transformed and not pokemon.volatile.imprisoning:
            disguise(pokemon, other)
    for volatile in (own.volatile, state.actives[foes.index].volatile):
        for name in ("confusion_turns", "encore_turns", "disable_turns", "bind_turns"):
            setattr(volatile, name, getattr(volatile, name) * 2)
    for pokemon in foes.team + state.sides[viewer].team:
        pokemon.sleep_turns += pokemon.slept_by_foe
    return state


def disguise(pokemon, other):
    known = pokemon.shown + pokemon.exposed
    build = replace(pokemon.build, ivs=other.build.ivs, nature=other.build.nature, stats=Stats())
    pokemon.hp, pokemon.max_hp, pokemon.stats = pokemon.hp * 3, pokemon.max_hp * 3, other.stats
    pokemon.volatile.substitute *= 3
    pokemon.volatile.damage_taken *= 3
    if pokemon.ability.tag not in known and other.ability.tag not in known:
        pokemon.ability, pokemon.loafing = other.ability, not pokemon.loafing
        build = replace(build, ability=other.ability)
    if not pokemon.item_shown:
        pokemon.item, pokemon.volatile.choice_lock = NO_ITEM, ""
        build = replace(build, item=other.item)
    if pokemon.moves == pokemon.own_moves:
        kept = [move for move in pokemon.moves if move.tag in known]
        added = [move for move in other.moves if move.tag not in known][: 4 - len(kept)]
        pokemon.moves = pokemon.own_moves = (*added, *reversed(kept))
        pokemon.pp = other.pp | {move.slug: pokemon.pp[move.slug] for move in kept}
    pokemon.build = build


@pytest.mark.parametrize("viewer", [0, 1])
def test_a_view_does_not_change_with_the_foes_secrets(viewer):
    random = Random(viewer)
    for state, _, _ in decisions(range(viewer, 50, 2)):
        other = with_other_secrets(state, viewer, random)
        assert RULESET.save(other) != RULESET.save(state)
        for who in (viewer, None):
            views = (RULESET.view(each, who, for_search=True) for each in (state, other))
            assert next(views) == next(views)


def test_a_view_offers_what_is_legal_and_anything_more_has_a_cause_to_reveal():
    revealed = 0
    for state, _, _ in decisions(range(100)):
        for side in (0, 1):
            legal, offered = RULESET.choices(state, side), RULESET.view(state, side).choices
            assert set(legal) <= set(offered)
            for choice in set(offered) - set(legal):
                twin = RULESET.clone(state)
                assert [e.audience for e in RULESET.reveal_obstacle(twin, side, choice)] == [side]
                assert choice not in RULESET.view(twin, side).choices
                revealed += 1
    assert revealed


def test_a_guess_looks_the_same_and_can_be_played_on():
    random = Random(0)
    for state, _, seed in decisions():
        side = random.randrange(2)
        guess = RULESET.guess(DEX, RULESET.view(state, side, for_search=True), SeededLuck(seed))
        assert RULESET.view(guess, side).sides == RULESET.view(state, side).sides
        for _ in range(3):
            if RULESET.result(guess) is None:
                RULESET.step(guess, random_choices(guess, random), SeededLuck(seed))
