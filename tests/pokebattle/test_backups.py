import json
import sqlite3
from contextlib import closing
from zipfile import ZipFile

import pytest
from django.core.management import CommandError, call_command

from battles.session import play
from pokebattle.hosting.backups import tables
from pokebattle.hosting.backups.writing import back_up
from pokedex.models import Picture, Species
from tests.support.backups import contents
from tests.support.commands import on_a_new_database, on_sqlite, refusal, succeeds
from tests.support.players import answer, at_once, duel, make_trainer, session_of
from tests.support.servers import Server
from tests.support.sockets import Watcher

pytestmark = pytest.mark.slow


@pytest.fixture
def backup(committed, tmp_path):
    """Of a battle in which Red has chosen, and an upload."""
    mew = Species.objects.get(world="gen3", slug="mew")
    upload = Picture.objects.create(species=mew, png=b"\x89PNG\0a picture")
    red = make_trainer()
    battle, session = duel(red, make_trainer("Blue")), session_of(red)
    answer(battle, 0, "move leer")
    back_up(tmp_path / "backup.zip")
    upload.delete()
    return tmp_path / "backup.zip", battle, session


def altered(path, change):
    with ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    manifest = json.loads(members["manifest.json"])
    change(manifest, members)
    members["manifest.json"] = json.dumps(manifest)
    with ZipFile(copy := path.with_name("altered.zip"), "w") as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return copy


def test_a_restored_server_is_the_same_server(backup, tmp_path):
    path, battle, session = backup
    assert path.stat().st_mode & 0o077 == 0
    with on_a_new_database(tmp_path / "data") as env:
        assert "2 accounts, 2 trainers, 1 battle, 1 upload" in succeeds(env, "restore", path)
        succeeds(env, "backup", tmp_path / "second.zip")
        assert contents(tmp_path / "second.zip") == contents(path)
        server = Server(tmp_path / "log", env).start()
        try:
            with Watcher(server, f"/ws/battle/{battle.pk}/", session=session) as red:
                red.answer(1, "move leer")
                red.until("already chosen")
            assert "Stop it first" in refusal(env, "restore", path, "--overwrite")
        finally:
            server.kill()
        succeeds(env, "createsuperuser", "--no-input", "--username", "Oak")
        assert "What was here before" in succeeds(env, "restore", path, "--overwrite")
        assert "no account called" in refusal(env, "reset_link", "Oak")


def test_a_backup_is_of_one_moment_and_makes_no_game_wait(committed, tmp_path, monkeypatch):
    battle, dump = duel(make_trainer(), make_trainer("Blue")), tables.dump
    back_up(tmp_path / "before.zip")
    plays = [lambda: answer(battle, 0, play.FORFEIT)]

    def play_then_dump(model, out):
        if plays:
            at_once(plays.pop())
        return dump(model, out)

    monkeypatch.setattr(tables, "dump", play_then_dump)
    back_up(tmp_path / "during.zip")
    back_up(tmp_path / "after.zip")
    before, during, after = (contents(tmp_path / f"{n}.zip") for n in ("before", "during", "after"))
    assert before == during != after


def test_a_restore_writes_no_file_that_the_archive_names(backup, tmp_path):
    strays = dict.fromkeys(["../stray", "tables/../../stray", str(tmp_path / "stray")], b"stray")
    path = altered(backup[0], lambda _, members: members.update(strays))
    succeeds(on_sqlite(tmp_path / "restored"), "restore", path)
    assert list(tmp_path.rglob("stray")) == []


def orphan_the_trainers(manifest, members):
    manifest["tables"]["trainers_account"]["rows"] = 0
    members["tables/trainers_account.jsonl"] = b""


def test_a_bad_backup_changes_nothing(backup, tmp_path):
    path = backup[0]
    faults = [
        (lambda _, members: members.update({"secret-key": b" "}), "no signing key"),
        (lambda manifest, _: manifest.update(version=2, tables=None), "newer"),
        (lambda manifest, _: manifest["migrations"].append(["battles", "9999"]), "newer"),
        (lambda _, members: members.update({"tables/battles_seat.jsonl": b""}), "0 of its 2 rows"),
        (orphan_the_trainers, "Nothing was changed"),
    ]
    back_up(tmp_path / "before.zip")
    for change, cause in faults:
        with pytest.raises(CommandError, match=cause):
            call_command("restore", altered(path, change), "--overwrite")
    (tmp_path / "cut.zip").write_bytes(path.read_bytes()[:-500])
    with pytest.raises(CommandError, match="not a whole"):
        call_command("restore", tmp_path / "cut.zip", "--overwrite")
    back_up(tmp_path / "after.zip")
    assert contents(tmp_path / "after.zip") == contents(tmp_path / "before.zip")


@pytest.mark.parametrize("command", ["backup", "restore"])
def test_nothing_is_overwritten_without_the_flag(backup, command):
    with pytest.raises(CommandError, match="--overwrite"):
        call_command(command, backup[0])


def test_an_older_database_is_backed_up_before_its_upgrade_and_that_backup_restores(
    backup, tmp_path
):
    data = tmp_path / "data"
    env = on_sqlite(data)
    succeeds(env, "restore", backup[0])
    with closing(sqlite3.connect(data / "pokebattle.sqlite3")) as database:
        database.executescript(
            "DROP TABLE django_session; DELETE FROM django_migrations WHERE app = 'sessions'"
        )
    server = Server(tmp_path / "log", env).start()
    server.kill()
    [made] = (data / "backups").glob("before-upgrade-*")
    assert str(made) in server.output
    assert "tables/django_session.jsonl" not in contents(made)
    (data / "pokebattle.sqlite3").write_text("Damaged beyond repair. " * 100)
    assert "2 accounts" in succeeds(env, "restore", made, "--overwrite")
    assert "Upgrading" in succeeds(env, "reset_link", "Red")
