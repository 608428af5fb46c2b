import io
import json

import pytest
from django.core.management import CommandError, call_command

from pokedex.dex.documents import Change, plain
from pokedex.dex.exports import VERSION
from pokedex.dex.names import slug_for
from pokedex.dex.sources import MAX_SOURCE_BYTES
from pokedex.dex.versions import with_newer_fields
from pokedex.importing.preview import describe_change
from pokedex.models import Move, Species
from pokedex.snapshots import current_dex, current_snapshot
from pokedex.worlds import WORLDS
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


def export_of(path, world="classic", version=1, **sections):
    path.write_text(
        json.dumps({"pokebattle_export": version, "world": world, **sections}, indent=1)
    )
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
    assert lines[:2] == ["Change move Ember: power 40 → 55", "Add move Slam"]
    assert lines[-1] == "Read 0 species and 2 moves."
    assert current_snapshot("classic") == before


@pytest.mark.parametrize(
    ("section", "slug", "edit", "words"),
    [
        ("species", "clefairy", {"types": ["normal", "ice"]}, "types normal → normal/ice"),
        ("species", "clefairy", {"effort": {"def": 1}}, "effort (hp 2 → 0, def 0 → 1)"),
        ("species", "clefairy", {"starter": True}, "starter no → yes"),
        ("species", "onix", {"catch_rate": 3}, "catch rate 45 → 3"),
        ("types", "dragon", {"against": {}}, "against (dragon 2 → 1, steel 0.5 → 1)"),
        ("moves", "swift", {"accuracy": 90}, "accuracy none → 90"),
        (
            "moves",
            "ember",
            {"effects": [{"chance": 30, "condition": "brn"}]},
            "effects (foe: chance 10 → 30)",
        ),
        (
            "species",
            "unown",
            {"learnset": [{"move": "surf", "level": 9}]},
            "learnset (add surf with level 9; remove hiddenpower)",
        ),
    ],
)
def test_a_preview_gives_each_value_as_it_was_and_would_be(section, slug, edit, words):
    before = plain(getattr(current_dex("gen3"), section)[slug])
    line = describe_change(WORLDS["gen3"], Change(section, slug, before, before | edit))
    assert line.partition(": ")[2] == words


def like_onix(**fields):
    return plain(current_dex("classic").species["onix"]) | fields


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"name": "ONIX!", "number": 900}, "ONIX!: Classic already has “Onix”, which is too like"),
        ({"name": "Rocky", "number": 25}, "Rocky: Number 25 is taken by Pikachu."),
    ],
)
def test_a_taken_name_or_number_is_refused_as_in_the_admin(tmp_path, fields, cause):
    path = export_of(tmp_path / "x.json", species=[like_onix(slug="rocky", **fields)])
    assert f"x.json, line 5: {cause}" in refusal(path)


def test_every_format_is_held_to_that(tmp_path):
    (tmp_path / "a.json").write_text('[{"id": 25, "name": "mew", "types": ["psychic"]}]')
    assert "line 1: Mew: Number 25 is taken by Pikachu" in refusal(tmp_path / "a.json")
    (tmp_path / "b.csv").write_text("Name,Element,Power,Accuracy,Cost,Id\nBask,Air,9,90,9,other")
    assert "line 2: Bask: Elemental already has “Bask”" in refusal(tmp_path / "b.csv")


def test_twins_that_1_0_stored_and_exported_still_load_and_can_be_edited(tmp_path):
    twins = [like_onix(), like_onix(slug="onix2")]
    assert "already has" in refusal(export_of(tmp_path / "x.json", version=VERSION, species=twins))
    lines = run("import_pokedex", export_of(tmp_path / "x.json", species=twins))
    assert any(line.startswith("Warning") and "Number 95" in line for line in lines)
    assert current_dex("classic").species["onix2"].name == "Onix"
    twins[1]["base_experience"] = 7
    edited = export_of(tmp_path / "x.json", version=VERSION, species=twins)
    assert run("import_pokedex", edited)[0] == "Classic: 0 added, 1 changed."


def test_a_name_in_another_script_gets_a_slug_and_is_found_again(tmp_path):
    move = {"name": "でんげき", "type": "electric", "power": 40}
    species = {"name": "ピカ", "types": ["electric"], "stats": [50] * 6}
    (tmp_path / "a.json").write_text(json.dumps([move]))
    (tmp_path / "b.json").write_text(json.dumps([species | {"learnset": [{"move": "でんげき"}]}]))
    assert run("import_pokedex", tmp_path)[0] == "Gen 3: 2 added, 0 changed."
    assert run("import_pokedex", tmp_path)[0] == "Gen 3: 0 added, 0 changed."
    dex = current_dex("gen3")
    assert dex.moves[dex.species[slug_for("ピカ")].learnset[0].move].name == "でんげき"


def test_tables_in_another_script_name_each_other_and_come_back_from_an_export(tmp_path):
    first = SPECIES.replace("Zéphyr\t", "Ветер\tБуря").replace("Brise", "風")
    second = first.splitlines()[1].replace("Ветер\tБуря", "Буря\t")
    (tmp_path / "a.txt").write_text(ATTACKS.replace("Brise", "風"), "utf-8")
    (tmp_path / "b.txt").write_text(first + second, "utf-8")
    assert run("import_pokedex", tmp_path)[0] == "Elemental: 5 added, 0 changed."
    dex = current_dex("elemental")
    wind = dex.species[slug_for("Ветер")]
    assert dex.species[wind.evolutions[0].into].name == "Буря"
    assert dex.moves[wind.learnset[2].move].name == "風"
    run("export_pokedex", "--world", "elemental", tmp_path / "out")
    for folder in (tmp_path, tmp_path / "out"):
        assert run("import_pokedex", folder)[0] == "Elemental: 0 added, 0 changed."


def test_only_a_file_that_can_hold_a_newer_field_resets_it(tmp_path):
    def imported(path):
        run("import_pokedex", path, "--world", "classic")
        onix = current_dex("classic").species["onix"]
        return onix.base_experience, onix.shape

    old = {name: value for name, value in like_onix().items() if name not in ("shape", "colour")}
    path = tmp_path / "species.json"
    assert imported(export_of(path, species=[old | {"base_experience": 1}])) == (1, "serpent")
    path.write_text(json.dumps([old | {"base_experience": 2}]))
    assert imported(path) == (2, "serpent")
    assert imported(export_of(path, version=VERSION, species=[old])) == (77, None)


def test_a_row_of_version_1_keeps_its_newer_fields_too():
    stored = {
        "team": [{"species": "abra", "level": 5}, {"species": "mew", "counters_starter": True}]
    }
    read = with_newer_fields("opponents", {"team": [{"species": "mew", "level": 9}]}, stored)
    assert read == {"team": [{"species": "mew", "level": 9, "counters_starter": True}]}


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


@pytest.mark.parametrize("world", WORLDS)
def test_every_bundled_folder_imports_as_it_was_loaded(world, settings):
    lines = run("import_pokedex", settings.FIXTURES_DIR / world, "--world", world)
    assert lines[0] == f"{WORLDS[world].name}: 0 added, 0 changed."


def test_named_sets_change_with_their_own_file_and_not_with_the_list_of_species(tmp_path):
    mew = plain(current_dex("gen3").species["mew"])
    usual, species, sets = mew.pop("sets"), tmp_path / "species.json", tmp_path / "sets.txt"
    species.write_text(json.dumps([mew | {"catch_rate": 3}]))
    run("import_pokedex", species)
    assert plain(current_dex("gen3").species["mew"]) == mew | {"catch_rate": 3, "sets": usual}
    sets.write_text("=== Plain (4) ===\nMew\n- Pound\n")
    assert run("import_pokedex", sets)[0] == "Gen 3: 0 added, 1 changed."
    assert [(s.name, s.weight) for s in current_dex("gen3").species["mew"].sets] == [("Plain", 4)]
    sets.write_text("=== Plain (4) ===\nMeww\n- Pound\n=== Other ===\nMew\n- Pound\n")
    message = refusal(sets)
    assert "“meww” is not among the species" in message
    assert "line 4: write “=== name (weight) ===”" in message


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
        (b'{"pokebattle_export": 99}', "newer"),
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
