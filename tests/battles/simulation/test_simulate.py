import json
from io import StringIO
from random import Random

import msgspec
import pytest
from django.core.management import CommandError, call_command

from battles.engine.rulesets import RULESETS
from battles.simulation import Simulator
from pokebattle.engine import load_dex
from pokebattle.hosting.folders import FIXTURES
from tests.battles.engine.casts import CASTS

SIMULATOR = Simulator(FIXTURES)
MEW, ONIX = {"species": "mew", "moves": ["surf"]}, {"species": "onix", "moves": ["tackle"]}
STEP = {"luck": [0.5, 0.5], "choices": ["move surf", "move tackle"]}
SCRIPT = {"id": "x", "ruleset": "gen3", "teams": [[MEW], [ONIX]], "steps": [STEP], "note": "spare"}


def answer(case):
    return SIMULATOR.answer(json.dumps(case))


@pytest.mark.parametrize("world", RULESETS)
def test_computer_games_add_up_and_repeat_in_every_world(world):
    dex, cast, random = load_dex(world), CASTS[world], Random(0)
    species = next(iter(dex.species.values()))
    team = [cast.pokemon(dex, species, random) for _ in range(cast.deck_sizes[0])]
    case = {"ruleset": world, "teams": msgspec.to_builtins([team, team]), "games": 20}
    first, again, other = (answer(case | {"players": ["random"] * 2, "seed": s}) for s in (1, 1, 2))
    assert first == again != other
    assert sum(first["wins"]) + first["ties"] == 20 <= first["turns"]


@pytest.mark.parametrize("slug", [None, "gen3ou", "random", "raised"])
def test_expert_plays_whatever_sets_it_is_told_to_expect(slug):
    case = {"ruleset": "gen3", "teams": [[MEW | {"moves": ["splash", "surf"]}], [ONIX]]}
    played = answer(case | {"players": ["expert", "easy"], "format": slug})
    assert (played["wins"], played["turns"]) == ([1, 0], 1)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"ruleset": "gen9"}, "no ruleset “gen9”"),
        ({"ruleset": "classic"}, "only gen3"),
        ({"teams": [[MEW]]}, "teams"),
        ({"teams": [[MEW], []]}, "side 2 has 0 Pokémon"),
        ({"teams": [[MEW | {"moves": ["roost"]}], [ONIX]]}, "no move “roost”"),
        ({"teams": [[MEW | {"level": 0}], [ONIX]]}, "level"),
        ({"steps": [STEP | {"luck": [1, 0.5]}]}, "luck"),
        ({"steps": [STEP | {"choices": ["switch 2", "move tackle"]}]}, "step 1: side 1 chose"),
        ({"steps": [STEP, STEP]}, "step 2: the battle is over"),
        ({"steps": None}, "“steps” or “players”"),
        ({"steps": None, "players": ["random", "oracle"]}, "no player “oracle”"),
        ({"steps": None, "players": ["hard", "easy"], "format": "gen9ou"}, "no format “gen9ou”"),
        ({"steps": None, "players": ["random", "random"], "games": -1}, "games"),
    ],
)
def test_a_case_that_cannot_be_played_says_why(change, cause):
    given = answer(SCRIPT | change)
    assert set(given) == {"id", "error"}
    assert cause in given["error"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_command_reads_a_file_however_it_was_saved(tmp_path, encoding):
    path, out = tmp_path / "cases.jsonl", StringIO()
    path.write_bytes(f"{json.dumps(SCRIPT)}\r\n\r\n".encode(encoding))
    call_command("simulate", str(path), stdout=out)
    assert [state["winner"] for state in json.loads(out.getvalue())["states"]] == [None, 1]


def test_a_bad_line_fails_the_command_but_not_the_other_cases(tmp_path):
    path, out = tmp_path / "cases.jsonl", StringIO()
    path.write_text(f'{{"id": \n[1]\n{json.dumps(SCRIPT)}')
    with pytest.raises(CommandError, match="2 of the cases"):
        call_command("simulate", str(path), stdout=out)
    assert ["error" in json.loads(line) for line in out.getvalue().splitlines()] == [
        True,
        True,
        False,
    ]


def test_a_missing_file_is_one_message(tmp_path):
    with pytest.raises(CommandError, match="No such file"):
        call_command("simulate", str(tmp_path / "absent"))
