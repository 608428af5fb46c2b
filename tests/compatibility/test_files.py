"""The saves, exports and stored battles of every release open today, whole."""

import csv
import zipfile
from random import Random

import pytest
from django.core.management import call_command
from django.urls import reverse

from battles.adventure import fights
from pokebattle.engine import RULESETS, SeededLuck, load_dex
from tests.compatibility.releases import every_release, lost, read, standing, undated
from tests.support.players import client_of, make_trainer, play_out
from tests.support.saves import content_of, load
from trainers.collection import deck
from trainers.saves import check_save

pytestmark = every_release
WORLDS = ["gen3", "classic", "elemental", "supemon"]


@pytest.mark.parametrize("world", WORLDS)
def test_a_save_loads_on_another_server(db, release, world):
    path = release / f"saves/{world}.json"
    trainer = make_trainer(read(path)["name"], world=world)
    load(trainer, path.read_bytes())
    assert lost({**undated(read(path)), "imported": True}, content_of(trainer)) == []


def test_a_trainer_in_mid_adventure_carries_on(db, release):
    path, trainer = release / "saves/gen3.json", make_trainer("Red")
    load(trainer, path.read_bytes())
    client, saved = client_of(trainer), undated(read(path))
    assert "Beat Misty" in client.get("/").text
    assert "is waiting for you" in client.get(reverse("adventure:map")).text
    assert "Beating Misty" in client.get(reverse("adventure:advice")).text
    card = client.get(reverse("adventure:trainer_card", args=[trainer.pk])).text
    assert "<h3>Pinned On" in card.partition("Still to earn")[0]
    assert lost({**saved, "imported": True}, content_of(trainer)) == []

    deck.heal(trainer)
    deck.move_in_deck(trainer, pokemon_id=trainer.pokemon.latest("level").pk, position=0)
    play_out(fights.fight_boss(trainer, opponent="misty", random=Random(1)))
    now = content_of(trainer)
    assert [each["badge"] for each in now["victories"]] == ["Boulder Badge", "Cascade Badge"]
    kept = {key: saved[key] for key in ("bag", "box", "hall_of_fame", "caught")}
    assert lost(kept, now) == []


def test_a_saves_signature_holds_on_the_server_that_wrote_it(db, release, settings):
    with zipfile.ZipFile(release / "backup.zip") as backup:
        settings.SECRET_KEY = backup.read("secret-key").decode()
    saves = {world: (release / f"saves/{world}.json").read_bytes() for world in WORLDS}
    assert [world for world, data in saves.items() if check_save(data).signed] == WORLDS


@pytest.mark.parametrize("world", WORLDS)
def test_an_export_brings_its_edits(db, release, world, tmp_path):
    def missing():
        call_command("export_pokedex", tmp_path, "--world", world, "--overwrite")
        return [loss for path in folder.iterdir() for loss in lost_from(path, tmp_path / path.name)]

    folder = release / "exports" / world
    assert missing() != []
    call_command("import_pokedex", folder)
    assert missing() == []


@pytest.mark.parametrize("world", WORLDS)
def test_a_stored_battle_shows_what_it_did_and_plays_to_its_end(release, world):
    ruleset, luck = RULESETS[world], SeededLuck(1)
    sample = read(release / f"battles/{world}.json")
    state = ruleset.load(load_dex(world), sample["state"])
    assert lost(sample["standing"], standing(ruleset, state)) == []
    if (saved := ruleset.save(state))["format"] == sample["state"]["format"]:
        assert lost(sample["state"], saved) == []
    while ruleset.result(state) is None:
        legal = [ruleset.choices(state, side) for side in (0, 1)]
        ruleset.step(state, [luck.pick("choice", each) if each else None for each in legal], luck)
    assert ruleset.result(state).ending in ("knockout", "captured", "fled")


def lost_from(old, new):
    others = records_in(new)
    return [
        f"{old.name}: {record}"
        for record in records_in(old)
        if all(lost(record, other) for other in others if same_entry(record, other))
    ]


def records_in(path):
    if path.suffix == ".json":
        return read(path)[path.stem]
    return list(csv.DictReader(path.read_text("utf-8-sig").splitlines(), delimiter="\t"))


def same_entry(record, other):
    return record.get("slug") == other.get("slug")
