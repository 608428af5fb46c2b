import pytest
from django.conf import settings
from django.db import transaction

from pokedex.dex import DexError, bundled_dex
from pokedex.dex.builder import sections_of
from pokedex.dex.documents import document_of, fields_of
from pokedex.mapping import columns_of, parts_of
from pokedex.models import TABLES, Move, Snapshot, Species, Type
from pokedex.models.basics import Matchup
from pokedex.snapshots import current_dex, current_snapshot, dex_at
from pokedex.worlds import WORLDS
from tests.pokedex.rows import add_classic_move, classic_details, classic_power

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("world", WORLDS.values(), ids=list(WORLDS))
def test_the_database_gives_the_bundled_records_in_their_order(world):
    bundled = bundled_dex(world, settings.FIXTURES_DIR)
    assert document_of(current_dex(world.key)) == document_of(bundled)


@pytest.mark.parametrize("world", WORLDS.values(), ids=list(WORLDS))
def test_every_field_of_every_record_is_stored(world):
    def names(record):
        return {field.name for field in fields_of(record)}

    for section, record in sections_of(world).items():
        stored = {column.field for column in columns_of(TABLES[section])}
        for name, part in parts_of(TABLES[section], record):
            if name and part is not Matchup:
                assert {column.field for column in columns_of(part)} == names(part.record)
            stored |= {name} if name else {column.field for column in columns_of(part)}
        assert stored == names(record)


def test_an_unchanged_dex_costs_one_query_and_a_known_snapshot_none(django_assert_num_queries):
    dex, snapshot = current_dex("classic"), current_snapshot("classic")
    with django_assert_num_queries(1):
        assert current_dex("classic") is dex
    with django_assert_num_queries(0):
        assert dex_at(snapshot) is dex


def test_every_way_of_writing_reaches_the_next_dex():
    details = classic_details("tackle").get()
    details.power = 41
    details.save()
    assert classic_power("tackle") == 41
    classic_details("tackle").update(power=42)
    assert classic_power("tackle") == 42
    details.power = 43
    type(details).objects.bulk_update([details], ["power"])
    assert classic_power("tackle") == 43

    first, _ = add_classic_move("one"), add_classic_move("two")
    assert {"one", "two"} <= current_dex("classic").moves.keys()
    first.delete()
    assert "one" not in current_dex("classic").moves
    Move.objects.filter(slug="two").delete()
    assert "two" not in current_dex("classic").moves

    Type.objects.bulk_create([Type(world="classic", slug="sound", name="Sound", colour="#112233")])
    assert "sound" in current_dex("classic").types
    Species.objects.get(world="classic", slug="onix").learnset.filter(move__slug="tackle").delete()
    assert [each.move for each in current_dex("classic").species["onix"].learnset] == ["rockthrow"]


def test_a_snapshot_outlives_an_edit_even_in_a_new_process():
    before = current_snapshot("classic")
    classic_details("tackle").update(power=99)
    assert current_snapshot("classic") != before
    dex_at.cache_clear()
    assert dex_at(before).moves["tackle"].power == 40


def test_the_same_content_has_the_same_hash():
    classic, supemon = current_snapshot("classic"), current_snapshot("supemon")
    classic_details("tackle").update(power=99)
    assert current_snapshot("supemon") == supemon
    classic_details("tackle").update(power=40)
    assert current_snapshot("classic") == classic


def test_a_rollback_leaves_no_trace_and_the_same_edit_can_be_made_again():
    with transaction.atomic():
        classic_details("tackle").update(power=99)
        assert classic_power("tackle") == 99
        transaction.set_rollback(True)
    assert classic_power("tackle") == 40
    classic_details("tackle").update(power=99)
    assert Snapshot.objects.filter(hash=current_snapshot("classic")).exists()


def test_content_that_cannot_be_played_names_its_fault_until_it_is_mended():
    classic_details("tackle").update(accuracy=150)
    with pytest.raises(DexError, match=r"tackle.*accuracy.*100"):
        current_dex("classic")
    classic_details("tackle").update(accuracy=50)
    assert current_dex("classic").moves["tackle"].accuracy == 50


def test_a_snapshot_cannot_be_saved_again():
    with pytest.raises(ValueError, match="cannot be changed"):
        Snapshot.objects.get(hash=current_snapshot("classic")).save()
