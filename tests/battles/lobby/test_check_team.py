import json

import pytest
from django.core.management import CommandError, call_command

from tests.support.teams import TEAM

pytestmark = pytest.mark.django_db


@pytest.fixture
def check(tmp_path):
    def run(content, *options):
        path = tmp_path / "teams.txt"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        call_command("check_team", str(path), *options)

    return run


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_json_has_each_pokemon_as_simulate_reads_it(check, capsys, encoding):
    check("Élan’s (Tauros)\nEVs: 4 Def\nTera Type: Ice\n- Return".encode(encoding), "--json")
    output = capsys.readouterr()
    tauros = {
        "species": "tauros",
        "nickname": "Élan's",
        "level": 100,
        "gender": "M",
        "nature": "hardy",
        "ability": "intimidate",
        "item": None,
        "happiness": 255,
        "shiny": False,
        "moves": ["return"],
        "ivs": {"hp": 31, "atk": 31, "def": 31, "spa": 31, "spd": 31, "spe": 31},
        "evs": {"hp": 0, "atk": 0, "def": 4, "spa": 0, "spd": 0, "spe": 0},
    }
    assert json.loads(output.out) == {"name": "Team 1", "pokemon": [tauros], "errors": []}
    assert "Line 3: Gen 3 has no Tera Type" in output.err


def test_one_refused_team_fails_the_command_after_all_are_reported(check, capsys):
    text = f"=== Big\x1b[2J ===\nLugia\n- Surf\n=== Fine ===\n{TEAM}".replace("\x1b", "\x9b")
    check(text)
    capsys.readouterr()
    with pytest.raises(CommandError, match="1 of 2") as refusal:
        check(text, "--format", "standard")
    assert refusal.value.returncode == 1
    assert capsys.readouterr().out.splitlines() == [
        "Big[2J (Lugia): not legal in Standard",
        "  Line 2: Lugia is banned. Bring another Pokémon.",
        "Fine (Lanturn, Farfetch’d): legal in Standard",
    ]


def test_refusals_name_their_cause(check, tmp_path):
    for content, options, cause in (
        ("", [], "no team"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", [], "not text"),
        (b"x" * 1_000_001, [], "larger than 1 MB"),
        (TEAM, ["--format", "raised"], "Those are: gen3ou, gen3ubers, .*standard, open"),
    ):
        with pytest.raises(CommandError, match=cause):
            check(content, *options)
    with pytest.raises(CommandError, match="No such file"):
        call_command("check_team", str(tmp_path / "missing.txt"))
