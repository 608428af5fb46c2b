import io
import json

import pytest
from django.core.management import CommandError, call_command

from pokedex.dex.documents import Change
from pokedex.dex.sources import MAX_SOURCE_BYTES
from pokedex.importing.files import describe_change
from pokedex.models import Move, Species
from pokedex.snapshots import current_dex, current_snapshot
from tests.pokedex.rows import add_classic_move, classic_details, classic_power

pytestmark = pytest.mark.django_db

ATTACKS = """Nom;Description;Élément;Puissance;Précision;Coût
Rafale;Un vent léger.;Air;40;100;5
Éclair;=1+1;Air;60;90;10
Brise;Très doux.;Air;20;100;0
"""
SPECIES = """Name\tAfter\tElement\tLevel\tHP\tEnergy\tRegeneration\tResistance\tSkills
Zéphyr\t\tAir\t1 - 5\t80 - 150\t50 - 75\t5  - 10\t30-50\t[Rafale, Éclair, Brise]
"""


def run(*arguments):
    output = io.StringIO()
    call_command(*map(str, arguments), stdout=output, stderr=output, no_color=True)
    return output.getvalue().splitlines()


def refusal(*arguments):
    with pytest.raises(CommandError) as refused:
        run("import_pokedex", *arguments)
    return str(refused.value)


def export_of(path, world="classic", **sections):
    path.write_text(json.dumps({"pokebattle_export": 1, "world": world, **sections}, indent=1))
    return path


@pytest.fixture
def tables(tmp_path):
    (tmp_path / "a.csv").write_bytes(ATTACKS.encode("latin-1"))
    (tmp_path / "b.txt").write_bytes(SPECIES.encode("utf-16"))
    (tmp_path / "README.txt").write_text("Not a table.")
    return tmp_path


def test_a_folder_of_tables_finds_its_world_and_imports_once(tables):
    assert run("import_pokedex", tables) == [
        "Elemental: 4 added, 0 changed.",
        "Read 1 species and 3 skills.",
    ]
    zephyr = current_dex("elemental").species["zephyr"]
    assert (zephyr.name, zephyr.max_life, zephyr.learnset[1].move) == ("Zéphyr", 150, "eclair")
    assert run("import_pokedex", tables)[0] == "Elemental: 0 added, 0 changed."


def test_a_dry_run_lists_the_changes_and_saves_none(tmp_path):
    before = current_snapshot("classic")
    moves = [
        {"slug": "ember", "name": "Ember", "type": "fire", "power": 55},
        {"slug": "slam", "name": "Slam"},
    ]
    lines = run("import_pokedex", export_of(tmp_path / "x.json", moves=moves), "--dry-run")
    assert lines[:2] == ["Change move Ember: power default → 55", "Add move Slam"]
    assert lines[-1] == "Read 0 species and 2 moves."
    assert current_snapshot("classic") == before


@pytest.mark.parametrize(
    ("field", "before", "after", "words"),
    [
        ("types", ["normal"], ["normal", "fairy"], "types normal → normal/fairy"),
        ("stats", {"hp": 70, "spe": 35}, {"hp": 70, "spe": 45}, "stats (spe 35 → 45)"),
        ("against", {"steel": 0.5}, {"fairy": 2.0}, "against (steel 0.5 → 1, fairy 1 → 2)"),
        ("learnset", [{"move": "a"}], [{"move": "b"}], "learnset (1 added, 1 removed)"),
    ],
)
def test_a_preview_says_how_a_list_or_a_table_changes(field, before, after, words):
    change = Change("species", "clefairy", {field: before}, {field: after})
    assert describe_change(change) == f"Change species clefairy: {words}"


def test_every_faulty_file_is_reported_and_nothing_is_saved(tables):
    (tables / "b.txt").write_text(SPECIES.replace("Brise]", "Orage]").replace("1 - 5", "01-May"))
    (tables / "c.json").write_text('{\n"a": }')
    message = refusal(tables, "--world", "elemental")
    assert "b.txt, line 2: there is no skill “Orage”" in message
    assert "b.txt, line 2: Level “01-May”" in message
    assert "c.json, line 2: this is not valid JSON" in message
    assert not Move.objects.filter(slug="rafale").exists()


@pytest.mark.parametrize("world", ["gen3", "classic", "elemental", "supemon"])
def test_an_export_undoes_later_edits(world, tmp_path):
    before = current_snapshot(world)
    run("export_pokedex", "--world", world, tmp_path / "out")
    species = Species.objects.filter(world=world).first()
    species.learnset.update(level=1)
    species.name = "Renamed"
    species.save()
    assert "0 added, 1 changed" in run("import_pokedex", tmp_path / "out")[0]
    assert current_snapshot(world) == before


def test_a_cell_like_a_formula_is_exported_as_text_and_comes_back_unchanged(tables):
    run("import_pokedex", tables)
    run("export_pokedex", "--world", "elemental", tables / "out")
    assert "\t'=1+1\t" in (tables / "out" / "attacks.txt").read_text("utf-8")
    assert run("import_pokedex", tables / "out")[0] == "Elemental: 0 added, 0 changed."
    assert current_dex("elemental").moves["eclair"].description == "=1+1"


def test_an_export_overwrites_only_when_told_to(tmp_path):
    (tmp_path / "moves.json").write_text("mine")
    with pytest.raises(CommandError, match="--overwrite"):
        run("export_pokedex", "--world", "classic", tmp_path)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]
    run("export_pokedex", "--world", "classic", tmp_path, "--overwrite")
    assert "Tackle" in (tmp_path / "moves.json").read_text("utf-8")


def test_with_no_path_edits_stay_and_with_the_bundled_folder_they_are_undone(settings):
    classic_details("tackle").update(power=99)
    add_classic_move("slam")
    assert run("import_pokedex", "--world", "classic")[0] == "Classic: 0 added, 0 changed."
    assert classic_power("tackle") == 99
    run("import_pokedex", settings.FIXTURES_DIR / "classic", "--world", "classic")
    assert (classic_power("tackle"), classic_power("slam")) == (40, 40)


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ({"power": 0}, "line 5: slam: power: expected a whole number at least 1"),
        ({"powr": 5}, "line 5: slam: there is no such field as powr"),
        ({"type": "sound"}, "line 5: Slam: “sound” is not among the types"),
        ({"name": "Sl\x1b[2Jam"}, "line 5: 'Sl\\x1b[2Jam': a name cannot hold control"),
        ({"slug": "Slam"}, "slug: expected lower-case Latin letters and digits"),
        ({"name": "Sl\ud800am"}, "not a character"),
    ],
)
def test_a_wrong_record_is_refused_with_its_line(tmp_path, move, cause):
    path = export_of(tmp_path / "x.json", moves=[{"slug": "slam", "name": "Slam"} | move])
    message = refusal(path)
    assert cause in message
    assert "\x1b" not in message


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"[" * 100_000, "nested too deeply"),
        (b'{"a": ' + b"9" * 5000 + b"}", "too many digits"),
        (b'{"chart": 1, "chart": 2}', "given twice"),
        (b'{"pokebattle_export": 2}', "newer"),
        (b'{"pokebattle_export": 1, "world": "supemon"}', "of the world “supemon”"),
        (b'{"pokebattle_export": 1, "world": "classic", "moves": [1]}', "list of objects"),
        (b'[{"slug": "x"}]', "“file” is not one of"),
        (b"// mine\n[]", "line 1: this is not valid JSON"),
        (b"\n", "the file is empty"),
        (b"null", "holds no records"),
        (b'[{"name": "mew", "stats": []}]', "may be for the world “gen3”"),
        (b" " * (MAX_SOURCE_BYTES + 1), "larger than 5 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_file_is_refused(tmp_path, content, cause):
    (tmp_path / "file.json").write_bytes(content)
    assert cause in refusal(tmp_path / "file.json", "--world", "classic")


def test_a_missing_path_and_an_empty_folder_are_refused(tmp_path):
    assert "No such file" in refusal(tmp_path / "absent")
    assert "the folder has no" in refusal(tmp_path)
