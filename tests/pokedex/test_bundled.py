import json
import shutil
from contextlib import contextmanager

import pytest

from battles.lobby.models import Format
from pokedex.importing import bundled
from pokedex.importing.bundled import load_bundled_data, migrate_if_needed, prepare_database
from pokedex.models import Move, Revision, Species
from pokedex.snapshots import current_dex, current_snapshot
from tests.pokedex.rows import add_classic_move, classic_details, classic_power, own_classic

pytestmark = pytest.mark.django_db


@pytest.fixture
def release(settings, tmp_path, monkeypatch):
    """Edits Classic's bundled files, as a new release would, and then starts the game."""
    shutil.copytree(settings.FIXTURES_DIR / "classic", tmp_path / "classic")
    settings.FIXTURES_DIR = tmp_path
    monkeypatch.setattr(bundled, "WORLDS", {"classic": bundled.WORLDS["classic"]})

    @contextmanager
    def editing():
        paths = {name: tmp_path / "classic" / f"{name}.json" for name in ("moves", "species")}
        files = {
            name: {row["slug"]: row for row in json.loads(path.read_bytes())}
            for name, path in paths.items()
        }
        yield files
        for name, path in paths.items():
            path.write_text(json.dumps(list(files[name].values())))
        load_bundled_data()

    return editing


def test_a_prepared_database_is_left_alone(django_assert_max_num_queries):
    before = current_snapshot("gen3")
    with django_assert_max_num_queries(5):
        prepare_database()
    assert current_snapshot("gen3") == before


def test_a_first_start_that_was_cut_short_after_its_last_migration_still_gets_its_formats():
    Revision.objects.all().delete()
    Format.objects.all().delete()
    migrate_if_needed()
    assert Format.objects.filter(slug="standard").exists()


def test_an_upgrade_changes_only_the_fields_that_the_host_left_alone(release):
    classic_details("tackle").update(power=77)
    classic_details("vinewhip").update(power=40)
    with release() as files:
        files["moves"]["tackle"] |= {"power": 50, "accuracy": 95}
        files["moves"]["vinewhip"]["power"] = 60
        files["moves"]["ember"]["power"] = 55
    assert [classic_power(slug) for slug in ("tackle", "vinewhip", "ember")] == [77, 40, 55]
    assert current_dex("classic").moves["tackle"].accuracy == 95


def test_an_upgrade_adds_to_a_learnset_that_the_host_has_edited(release):
    rattata = Species.objects.get(world="classic", slug="rattata")
    rattata.learnset.create(move=Move.objects.get(world="classic", slug="ember"), level=9)
    with release() as files:
        learnset = files["species"]["rattata"]["learnset"]
        learnset += [{"move": "ember", "level": 20}, {"move": "vinewhip", "level": 30}]
    learned = current_dex("classic").species["rattata"].learnset
    assert [(each.move, each.level) for each in learned[-2:]] == [("ember", 9), ("vinewhip", 30)]


def test_an_upgrade_keeps_deletions_and_additions(release):
    Species.objects.get(world="classic", slug="rattata").delete()
    add_classic_move("gust")
    with release() as files:
        files["species"]["rattata"]["base_experience"] = 99
        files["moves"]["gust"] = {"slug": "gust", "name": "Gust", "power": 35}
        files["moves"]["slam"] = {"slug": "slam", "name": "Slam", "power": 80}
    assert "rattata" not in current_dex("classic").species
    assert (classic_power("gust"), classic_power("slam")) == (40, 80)


def test_what_a_release_drops_stays_if_it_is_owned_or_edited(release):
    own_classic("squirtle")
    Species.objects.filter(world="classic", slug="spearow").update(name="Sparrow")
    with release() as files:
        for slug in ("squirtle", "spearow", "rattata"):
            del files["species"][slug]
        del files["moves"]["bubble"]
    dex = current_dex("classic")
    assert dex.species.keys() & {"squirtle", "spearow", "rattata"} == {"squirtle", "spearow"}
    assert "bubble" in dex.moves


def test_an_update_that_needs_something_deleted_is_held_back_alone(release, caplog):
    Species.objects.get(world="classic", slug="spearow").delete()
    Move.objects.get(world="classic", slug="peck").delete()
    with release() as files:
        files["species"]["onix"]["learnset"].append({"move": "peck"})
        files["species"]["pikachu"]["learnset"].append({"move": "slam"})
        files["moves"]["slam"] = {"slug": "slam", "name": "Slam"}
    dex = current_dex("classic")
    assert "peck" not in dex.moves
    assert dex.species["pikachu"].learnset[-1].move == "slam"
    assert "keep your edits: Onix" in caplog.text


def test_an_upgrade_waits_until_broken_content_is_mended(release, caplog):
    classic_details("tackle").update(accuracy=150)
    with release() as files:
        files["moves"]["ember"]["power"] = 55
    assert "Classic cannot be played" in caplog.text
    classic_details("tackle").update(accuracy=50)
    load_bundled_data()
    assert classic_power("ember") == 55
