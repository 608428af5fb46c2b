import json
import re
import subprocess
import sys
from functools import partial
from pathlib import Path
from random import Random

import pytest
from pettingzoo.test import parallel_api_test

from pokebattle import engine
from pokebattle.env import WAIT, BattleEnv

# Not from `tests.support`, which needs Django: a worker process imports this module.
ROOT = Path(__file__).parents[3]
DEX, GEN3 = engine.load_dex("gen3"), engine.RULESETS["gen3"]
EXAMPLES = re.findall(r"```python\n(.*?)```", (ROOT / "docs/bots.md").read_text(), re.S)


def first_choice(situation):
    return situation.view.choices[0]


def team(*pokemon):
    return [
        {"species": species, "moves": moves.split(), **more} for species, moves, more in pokemon
    ]


@pytest.mark.parametrize(
    ("number", "printed"), [(1, r"Tally\(wins=\([34], "), (2, "It likes [a-z]")]
)
def test_the_manuals_examples_run(number, printed, tmp_path):
    (script := tmp_path / "example.py").write_text(EXAMPLES[number])
    assert re.match(printed, subprocess.check_output([sys.executable, script], text=True))


def test_a_series_is_the_same_on_any_number_of_cores_and_counts_by_player():
    alone, spread = (
        engine.play_games(DEX, (first_choice, "normal"), 6, processes=n) for n in (1, 2)
    )
    assert alone == spread
    strong, weak = team(("mew", "psychic", {})), team(("magikarp", "splash", {}))
    assert engine.play_games(DEX, ("easy", "easy"), 4, teams=(weak, strong), processes=1).wins == (
        0,
        4,
    )
    with pytest.raises(engine.IllegalChoiceError, match="chose 'run'"):
        engine.play_games(DEX, (lambda _: "run", "easy"), 1, processes=1)


def test_a_paste_is_read_and_judged():
    paste = "Mewtwo @ Leftovers\nAbility: Pressure\nEVs: 252 SpA\n- Psychic\n"
    assert engine.read_team(DEX, paste, "gen3ubers")[0]["item"] == "leftovers"
    with pytest.raises(engine.SetupError, match=r"Line 1: .*Mewtwo"):
        engine.read_team(DEX, paste)


def test_a_hosts_species_can_be_played_and_its_damage_told(tmp_path):
    new = {"id": 999, "name": "brute", "types": ["normal"], "stats": [100] * 6}
    new["learnset"] = [{"move": "pound", "level": 1}]
    (tmp_path / "species.json").write_text(json.dumps([new]))
    teams = team(("brute", "pound", {})), team(("mew", "splash", {}))
    dex, luck = engine.load_dex("gen3", files=[tmp_path]), engine.SeededLuck(1)
    state, log = GEN3.start(dex, engine.Setup(tuple(map(engine.Entrant, teams))), luck)
    assert (engine.damage_range(state, 0, "pound"), engine.damage_range(state, 1, "splash")) == (
        (44, 52),
        None,
    )
    assert engine.situation(dex, state, 0, log, luck).computer_choice("hard") == "move pound"
    case = json.dumps({"ruleset": "gen3", "teams": teams, "players": ["easy", "easy"]})
    command = [sys.executable, ROOT / "manage.py", "simulate", "-", "--data", tmp_path]
    assert json.loads(subprocess.check_output(command, input=case, text=True))["wins"] == [1, 0]
    with pytest.raises(engine.SetupError, match="nowhere"):
        engine.load_dex("gen3", files=[tmp_path / "nowhere"])


def test_the_environment_keeps_pettingzoos_contract():
    parallel_api_test(BattleEnv(), num_cycles=300)


def as_the_view_has_it(env, pokemon, own, active):
    def number(section, slug):
        return -1 if slug is None else env.names[section].index(slug)

    if pokemon is None:
        return [-1] * 17
    blanks, moves = [0 if own else -1] * 4, pokemon.known_moves
    return [
        number("species", pokemon.species),
        pokemon.level,
        pokemon.percent,
        ("", "brn", "frz", "par", "psn", "slp", "tox").index(pokemon.status_id),
        active,
        *(number("types", each) for each in (*pokemon.types, "")[:2]),
        number("items", pokemon.item),
        number("abilities", pokemon.ability),
        *[*(number("moves", each.id) for each in moves), *blanks][:4],
        *[*(each.pp for each in moves if own), *blanks][:4],
    ]


@pytest.mark.parametrize("seed", range(12))
def test_an_observation_and_its_mask_hold_just_what_the_view_does(seed):
    env, random = BattleEnv(), Random(seed)
    seen, _ = env.reset(seed)
    while env.agents:
        for side, agent in enumerate(env.agents):
            view, numbers = env.situation(agent).view, seen[agent]["observation"]
            assert env.observation_space(agent).contains(seen[agent])
            rows = [
                as_the_view_has_it(env, each, index == side, slot == view.sides[index].active)
                for index in (side, 1 - side)
                for slot, each in enumerate(view.sides[index].team)
            ]
            assert numbers[:204].reshape(12, 17).tolist() == rows
            assert (numbers[215], numbers[244]) == (
                view.sides[side].conditions.get("spikes", 0),
                view.turn,
            )
            assert seen[agent]["action_mask"][:WAIT].sum() in (0, len(view.choices))
        masks = {agent: seen[agent]["action_mask"].nonzero()[0] for agent in env.agents}
        seen, rewards, *_ = env.step({agent: random.choice(mask) for agent, mask in masks.items()})
    assert sorted(rewards.values()) == [-1, 1]


def test_a_hidden_trap_is_not_in_the_mask_until_it_is_tried():
    both = team(("dugtrio", "growl", {"ability": "arenatrap"}), ("mew", "pound", {}))
    env = BattleEnv([both])
    assert env.reset(1)[0]["p1"]["action_mask"].nonzero()[0].tolist() == [0, 5]
    with pytest.raises(engine.IllegalChoiceError, match="p2 may take"):
        env.step({"p1": 0, "p2": 3})
    seen = env.step({"p1": 5, "p2": 0})[0]
    assert [seen[agent]["action_mask"].nonzero()[0].tolist() for agent in seen] == [[0], [WAIT]]
    assert env.step({"p1": 0, "p2": WAIT})[0]["p1"]["observation"][244] == 2


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"format": "gen3ou"}, "needs teams"),
        ({"teams": ("Snorlax", "Snorlax")}, "read_team"),
        (
            {"teams": ([{"species": "mewtwo", "moves": ["psychic"]}],) * 2, "format": "gen3ou"},
            "Mewtwo",
        ),
    ],
)
def test_teams_must_suit_their_format(options, reason):
    for build in (
        BattleEnv,
        partial(engine.play_games, engine.load_dex("gen3"), ("easy", "easy"), 2),
    ):
        with pytest.raises(engine.SetupError, match=reason):
            build(**options)
