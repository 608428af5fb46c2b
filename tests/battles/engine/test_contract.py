"""What every ruleset must do, checked along seeded random battles."""

import ast
import json
from functools import cache
from itertools import pairwise
from pathlib import Path
from random import Random
from typing import NamedTuple

import msgspec
import pytest
from msgspec.structs import replace

import battles.engine
import pokedex.dex
import pokedex.worlds
from battles.engine.contract import (
    TURN_LIMIT,
    Entrant,
    IllegalChoiceError,
    Result,
    Setup,
    SetupError,
)
from battles.engine.events import visible_to
from battles.engine.luck import SeededLuck
from battles.engine.rulesets import RULESETS
from battles.engine.wording import Narrator
from pokebattle.engine import load_dex
from tests.battles.engine.casts import CASTS

SEEDS = range(12)
VIEWERS = (0, 1, None)
DOUBLES = type(RULESETS["gen3"])()
"""The same rules, whose battles here have two a side."""
every_ruleset = pytest.mark.parametrize(
    "ruleset", [*RULESETS.values(), DOUBLES], ids=[*RULESETS, "doubles"]
)


class Decision(NamedTuple):
    state: object
    """Before it. Shared between tests, so clone it before stepping."""
    choices: tuple
    seed: str
    events: list


class Game(NamedTuple):
    setup: Setup
    opening: list
    decisions: list
    final: object


def random_team(world, random, size=None):
    dex, cast = load_dex(world), CASTS[world]
    species = random.choices(list(dex.species.values()), k=size or random.choice(cast.deck_sizes))
    return [cast.pokemon(dex, each, random) for each in species]


def entrant(team, bag=()):
    return Entrant(msgspec.json.decode(msgspec.json.encode(team)), dict.fromkeys(bag, 2))


def random_setup(ruleset, seed):
    random, world = Random(seed), ruleset.key
    if ruleset is DOUBLES:
        own, foes = (random_team(world, random, random.randint(2, 4)) for _ in range(2))
        bag = ("potion", "revive", "xattack") if seed % 3 == 0 else ()
        return Setup((entrant(own, bag), entrant(foes)), doubles=True)
    wild = CASTS[world].has_wild_battles and seed % 3 == 0
    items = sorted(load_dex(world).items)
    bag = random.sample(items, min(12, len(items))) if wild else ()
    own, foes = random_team(world, random), random_team(world, random, 1 if wild else None)
    rules = frozenset(rule for rule in ruleset.optional_rules if random.random() < 0.5)
    return Setup((entrant(own, bag), entrant(foes)), wild, rules)


def random_choices(ruleset, state, random):
    """Moves are favoured, so that battles get somewhere."""
    choices = []
    for side in (0, 1):
        legal = ruleset.choices(state, side)
        weights = [6 if choice.startswith("move") else 1 for choice in legal]
        choices.append(random.choices(legal, weights)[0] if legal else None)
    return tuple(choices)


def play(ruleset, seed):
    setup, random = random_setup(ruleset, seed), Random(seed)
    state, opening = ruleset.start(load_dex(ruleset.key), setup, SeededLuck(seed))
    decisions = []
    while ruleset.result(state) is None:
        before, choices = ruleset.clone(state), random_choices(ruleset, state, random)
        luck_seed = f"{seed}/{len(decisions)}"
        events = ruleset.step(state, choices, SeededLuck(luck_seed))
        decisions.append(Decision(before, choices, luck_seed, events))
    return Game(setup, opening, decisions, state)


@cache
def games(ruleset):
    return [play(ruleset, seed) for seed in SEEDS]


def decisions(ruleset):
    return [decision for game in games(ruleset) for decision in game.decisions]


def running_states(ruleset):
    return [decision.state for decision in decisions(ruleset)]


def all_states(ruleset):
    return running_states(ruleset) + [game.final for game in games(ruleset)]


def slots_out(sides):
    return {(n, at): slot for n, side in enumerate(sides) for at, slot in enumerate(side.actives)}


def as_text(ruleset, state):
    return json.dumps(ruleset.save(state), allow_nan=False, sort_keys=True)


@every_ruleset
def test_someone_has_a_choice_until_the_end_and_nobody_after(ruleset):
    for state in all_states(ruleset):
        legal = [ruleset.choices(state, side) for side in (0, 1)]
        assert any(legal) == (ruleset.result(state) is None)
        assert all(len(set(choices)) == len(choices) for choices in legal)


@every_ruleset
def test_check_accepts_only_a_legal_choice_from_each_side_that_has_one(ruleset):
    for state, choices, *_ in decisions(ruleset)[::5]:
        ruleset.check(state, choices)
        for side, choice in enumerate(choices):
            for wrong in ("move nothing", "switch 0", "", None if choice else choices[1 - side]):
                with pytest.raises(IllegalChoiceError):
                    ruleset.check(state, (wrong, choices[1]) if side == 0 else (choices[0], wrong))


@every_ruleset
def test_every_legal_choice_can_be_played_on_a_clone_and_leaves_the_original_alone(ruleset):
    for state, choices, seed, _ in decisions(ruleset)[::3]:
        before = as_text(ruleset, state)
        for side in (0, 1):
            for choice in ruleset.choices(state, side)[:: 7 if ruleset is DOUBLES else 1]:
                twin = ruleset.clone(state)
                pair = (choice, choices[1]) if side == 0 else (choices[0], choice)
                ruleset.step(twin, pair, SeededLuck(seed))
                assert as_text(ruleset, twin) != before
        assert as_text(ruleset, state) == before


@every_ruleset
def test_the_same_choices_and_luck_give_the_same_battle(ruleset):
    again, first = play(ruleset, 1), games(ruleset)[1]
    assert [each.events for each in again.decisions] == [each.events for each in first.decisions]


@every_ruleset
def test_saving_and_loading_at_every_decision_changes_nothing(ruleset):
    def reloaded(state):
        return ruleset.load(load_dex(ruleset.key), json.loads(as_text(ruleset, state)))

    for game in games(ruleset):
        state = game.decisions[0].state
        for original, choices, seed, events in game.decisions:
            state = reloaded(state)
            assert as_text(ruleset, state) == as_text(ruleset, original)
            assert ruleset.view(state, 0) == ruleset.view(original, 0)
            assert ruleset.step(state, choices, SeededLuck(seed)) == events
        assert ruleset.outcome(reloaded(state)) == ruleset.outcome(game.final)


@every_ruleset
def test_an_unknown_save_format_is_refused(ruleset):
    saved = ruleset.save(games(ruleset)[0].final)
    for unknown in ({**saved, "format": saved["format"] + 1}, {}):
        with pytest.raises(SetupError, match="format"):
            ruleset.load(load_dex(ruleset.key), unknown)


@every_ruleset
def test_a_team_that_cannot_be_played_is_refused(ruleset):
    setup = random_setup(ruleset, 1)
    good, (lead, *rest) = setup.entrants[0], setup.entrants[1].team
    for team in ([], [{**lead, "species": "nobody"}, *rest], [{**lead, "level": 101}, *rest]):
        with pytest.raises(SetupError):
            ruleset.start(load_dex(ruleset.key), Setup((good, Entrant(team))), SeededLuck(0))


@every_ruleset
def test_a_nickname_does_not_hide_the_species(ruleset):
    dex, (own, foes) = load_dex(ruleset.key), random_setup(ruleset, 1).entrants
    lead, *rest = foes.team
    setup = Setup((own, Entrant([{**lead, "nickname": "Zed"}, *rest])))
    state, events = ruleset.start(dex, setup, SeededLuck(0))
    lines = list(map(Narrator(ruleset.lines, ("Red", "Blue"), 0).say, visible_to(0, events)))
    own_name, species = (dex.species[each["species"]].name for each in (own.team[0], lead))
    assert f"Blue sent out Zed ({species})!" in lines
    assert f"Go, {own_name}!" in lines
    shown = [side.team[0].full_name for side in ruleset.view(state, 0).sides]
    assert shown == [own_name, f"Zed ({species})"]


@every_ruleset
def test_every_event_has_a_line_for_every_viewer(ruleset):
    for game in games(ruleset):
        events = game.opening + [event for each in game.decisions for event in each.events]
        assert not {event.kind for event in events} & {"win", "draw", "forfeit"}
        for viewer in VIEWERS:
            narrator = Narrator(ruleset.lines, ("Red", "Blue"), viewer, game.setup.wild)
            for line in map(narrator.say, visible_to(viewer, events)):
                assert "  " not in line, "a blank where a name belongs"
                assert line == line.strip()


@every_ruleset
def test_the_facts_of_events_alone_follow_each_pokemons_hp_and_who_is_out(ruleset):
    for game in games(ruleset):
        batches = [game.opening, *(decision.events for decision in game.decisions)]
        states = [*(decision.state for decision in game.decisions), game.final]
        for viewer in (0, 1):
            out, own_hp = {}, {}
            for events, state in zip(batches, states, strict=True):
                for event in visible_to(viewer, events):
                    assert bool(event.name) == bool(event.pokemon), event
                    assert event.source or not event.cause, event
                    assert event.subject or not event.what or event.kind == "throw", event
                    if event.kind == "enter":
                        out[event.side, event.pokemon.position] = event.pokemon.slot
                    if event.exact_hp:
                        assert event.side == viewer
                        own_hp[event.pokemon.slot] = event.exact_hp
                sides = ruleset.view(state, viewer).sides
                assert out == slots_out(sides)
                bars = [pokemon.hp for pokemon in sides[viewer].team]
                assert own_hp == {slot: (bars[slot].value, bars[slot].maximum) for slot in own_hp}


@every_ruleset
def test_events_keep_the_hp_bars_and_the_turn_in_step_with_the_view(ruleset):
    for game in games(ruleset):
        bars, turn = {}, None
        batches = [game.opening, *(decision.events for decision in game.decisions)]
        states = [*(decision.state for decision in game.decisions), game.final]
        for events, state in zip(batches, states, strict=True):
            for event in visible_to(None, events):
                if event.hp is not None:
                    bars[event.side, event.pokemon.position] = event.hp
                if event.kind == "turn":
                    turn = event.amount
            view = ruleset.view(state, None)
            out = slots_out(view.sides).items()
            assert bars == {at: view.sides[at[0]].team[slot].percent for at, slot in out}
            assert turn == view.turn == ruleset.turn(state)


@every_ruleset
def test_a_view_offers_every_legal_choice_and_says_who_is_deciding(ruleset):
    for state in all_states(ruleset):
        legal = [ruleset.choices(state, side) for side in (0, 1)]
        spectator = ruleset.view(state, None, for_search=True)
        assert (spectator.options, spectator.knowledge) == ((), None)
        for side in (0, 1):
            view = ruleset.view(state, side)
            assert set(view.choices) >= set(legal[side])
            assert bool(view.choices) == bool(view.prompt) == bool(legal[side])
            assert view.deciding == spectator.deciding == (bool(legal[0]), bool(legal[1]))
            assert all(option.label for option in view.options)
            assert view.knowledge is None


@every_ruleset
@pytest.mark.parametrize("viewer", [0, None])
def test_a_view_tells_no_more_than_the_events_so_far(ruleset, viewer):
    """Two battles differ in the foe's secrets. Until one comes out, their views must not."""
    world, compared = ruleset.key, 0
    for seed in SEEDS:
        random = Random(seed)
        doubles = ruleset is DOUBLES
        size, out = (4, 2) if doubles else (None, 1)
        own, foes = entrant(random_team(world, random, size)), random_team(world, random, size)
        reserves = random_team(world, random, len(foes))[out:]
        others = [*map(CASTS[world].disguise, foes[:out]), *reserves]
        assert others != foes
        (one, events), (two, other_events) = (
            ruleset.start(
                load_dex(world), Setup((own, entrant(team)), doubles=doubles), SeededLuck(seed)
            )
            for team in (foes, others)
        )
        while visible_to(viewer, events) == visible_to(viewer, other_events):
            views = [ruleset.view(state, viewer, for_search=True) for state in (one, two)]
            if any(views[0].sides[1].team[out:]):
                break
            assert views[0] == views[1]
            compared += 1
            choices, luck_seed = random_choices(ruleset, one, random), random.random()
            if ruleset.result(one) or choices[1] not in (ruleset.choices(two, 1) or [None]):
                break
            events, other_events = (
                ruleset.step(state, choices, SeededLuck(luck_seed)) for state in (one, two)
            )
    assert compared > len(SEEDS) / out


@every_ruleset
def test_a_guess_is_a_playable_state_with_the_same_view(ruleset):
    random = Random(0)
    for state in running_states(ruleset)[::3]:
        for side in (0, 1):
            view = ruleset.view(state, side, for_search=True)
            view = replace(view, knowledge=json.loads(json.dumps(view.knowledge)))
            guess = ruleset.guess(load_dex(ruleset.key), view, SeededLuck(random.random()))
            assert ruleset.view(guess, side) == ruleset.view(state, side)
            for _ in range(3):
                if ruleset.result(guess) is None:
                    ruleset.step(guess, random_choices(ruleset, guess, random), SeededLuck(0))


@every_ruleset
def test_scores_sum_to_zero_and_favour_the_winner(ruleset):
    for state in all_states(ruleset):
        assert ruleset.score(state, 0) + ruleset.score(state, 1) == pytest.approx(0)
        result = ruleset.result(state)
        if result and result.ending == "knockout" and result.winner is not None:
            assert ruleset.score(state, result.winner) > 0


@every_ruleset
def test_the_outcome_accounts_for_every_pokemon_and_item(ruleset):
    assert "knockout" in {ruleset.result(game.final).ending for game in games(ruleset)}
    for game in games(ruleset):
        outcome = ruleset.outcome(game.final)
        assert outcome.result == ruleset.result(game.final)
        for side, (own, entered) in enumerate(zip(outcome.sides, game.setup.entrants, strict=True)):
            foes = outcome.sides[1 - side].team
            seen = ruleset.view(game.final, side).sides[side].team
            assert [each.hp for each in own.team] == [each.hp.value for each in seen]
            assert len(own.team) == len(entered.team)
            assert all(0 < used <= entered.bag[slug] for slug, used in own.items_used.items())
            fallen = {slot for slot, foe in enumerate(foes) if not foe.hp}
            captured = {0} if outcome.result == Result(side, "captured") else set()
            assert {knockout.slot for knockout in own.knockouts} == fallen | captured
            assert all(set(each.faced_by) <= set(range(len(seen))) for each in own.knockouts)


@every_ruleset
def test_a_battle_can_be_stopped_at_any_decision(ruleset):
    forfeit = Result(1, "forfeit")
    for state in map(ruleset.clone, running_states(ruleset)[::5]):
        ruleset.end(state, forfeit)
        assert ruleset.result(state) == ruleset.outcome(state).result == forfeit
        assert ruleset.choices(state, 0) == ruleset.choices(state, 1) == []
        assert ruleset.view(state, 0).choices == []


@every_ruleset
def test_a_battle_still_running_after_the_last_turn_is_a_draw(ruleset):
    dex, cast, luck = load_dex(ruleset.key), CASTS[ruleset.key], SeededLuck(0)
    team = entrant([cast.stalemate(dex)] * max(cast.deck_sizes))
    state, events = ruleset.start(dex, Setup((team, team)), luck)
    while ruleset.result(state) is None:
        assert ruleset.turn(state) <= TURN_LIMIT
        legal = (ruleset.choices(state, side) for side in (0, 1))
        events = ruleset.step(state, [cast.idle(each) if each else None for each in legal], luck)
    assert ruleset.result(state) == Result(None, "turn_limit")
    assert ruleset.turn(state) == TURN_LIMIT
    assert events[-1].kind == "turn_limit"


def imports_of(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("package", [battles.engine, pokedex.dex, pokedex.worlds])
def test_the_engine_imports_no_django_clock_or_global_random_source(package):
    banned = {"django", "channels", "time", "datetime", "random", "secrets", "uuid", "os"}
    offences = [
        f"{path}: {name}"
        for path in Path(package.__file__).parent.rglob("*.py")
        for name in imports_of(path)
        if name.partition(".")[0] in banned and name != "random.Random"
    ]
    assert offences == []


@every_ruleset
def test_a_view_made_from_the_last_one_is_the_same_as_a_fresh_one(ruleset):
    for game in games(ruleset):
        states = [*(decision.state for decision in game.decisions), game.final]
        views = [ruleset.view(states[0], viewer) for viewer in VIEWERS]
        for before, after in pairwise(states):
            views = ruleset.views_after(after, before, views)
            assert views == [ruleset.view(after, viewer) for viewer in VIEWERS]


@every_ruleset
def test_a_packed_state_and_the_openings_constants_give_the_whole_state(ruleset):
    for game in games(ruleset):
        constants = [ruleset.constants(game.decisions[0].state, side) for side in (0, 1)]
        for state in [*(decision.state for decision in game.decisions), game.final]:
            packed = json.loads(msgspec.json.encode(ruleset.pack(state)))
            for stored in (packed, ruleset.save(state)):
                loaded = ruleset.unpack(load_dex(ruleset.key), stored, constants)
                assert ruleset.save(loaded) == ruleset.save(state)
