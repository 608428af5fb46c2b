import io
import tarfile
import threading
import zipfile
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from django.core.management import CommandError, call_command

from pokedex.pictures import sprite_sources, sprites
from pokedex.pictures.sprite_sources import LAYOUT
from pokedex.pictures.sprites import sprite_path, sprites_present
from tests.pokedex.rows import picture_bytes

FILES = {
    "1.gif": picture_bytes("GIF", colour="green"),
    "back/shiny/386-speed.gif": picture_bytes("GIF", colour="blue"),
    "2.gif": b"<html>Not found</html>",
}


@pytest.fixture(autouse=True)
def offline(settings, tmp_path, monkeypatch):
    """No npm to find, and no repository but one that a test serves."""
    settings.SPRITES_DIR = tmp_path / "data" / "sprites"
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setattr(sprite_sources, "REPOSITORY", "no address")


@pytest.fixture
def folder(tmp_path):
    for name, data in FILES.items():
        path = tmp_path / "package" / LAYOUT / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    return tmp_path / "package"


@pytest.fixture
def web(folder, monkeypatch):
    class Handler(SimpleHTTPRequestHandler):
        def do_GET(self):
            self.send_error(500) if "broken" in self.path else super().do_GET()

        def log_message(self, *args):
            pass

    few = {name: path for name, path in sprites._wanted().items() if name in [*FILES, "3.gif"]}
    monkeypatch.setattr(sprites, "_wanted", lambda: few)
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def check_import(*source):
    assert not sprites_present()
    output = io.StringIO()
    call_command("import_sprites", *map(str, source), stdout=output, stderr=output)
    assert "damaged or too large: 2.gif" in output.getvalue()
    assert sprite_path("bulbasaur", "front").read_bytes() == FILES["1.gif"]
    assert (
        sprite_path("deoxysspeed", "back-shiny").read_bytes() == FILES["back/shiny/386-speed.gif"]
    )
    assert not sprite_path("ivysaur", "front").exists()
    assert sprites_present()


def check_refusal(cause, *source):
    with pytest.raises(CommandError, match=cause):
        call_command("import_sprites", *map(str, source))
    assert not sprites_present()


@pytest.mark.parametrize("inside", [".", "..", LAYOUT])
def test_from_a_folder(folder, inside):
    check_import(folder / inside)


def test_from_a_tar_whose_names_and_links_reach_nothing_outside(folder, tmp_path):
    with tarfile.open(archive := tmp_path / "a.tgz", "w:gz") as tar:
        tar.add(folder, "package")
        tar.add(folder / LAYOUT / "1.gif", f"{LAYOUT}../escaped.gif")
        link = tarfile.TarInfo(f"{LAYOUT}4.gif")
        link.type, link.linkname = tarfile.SYMTYPE, str(folder / LAYOUT / "1.gif")
        tar.addfile(link)
    check_import(archive)
    written = {path.name for path in (tmp_path / "data").rglob("*.gif")}
    assert written == {"bulbasaur.gif", "deoxysspeed.gif"}


def test_from_a_zip(tmp_path):
    with zipfile.ZipFile(archive := tmp_path / "a.zip", "w") as zipped:
        for name, data in FILES.items():
            zipped.writestr(f"sprites-master/{LAYOUT}{name}", data)
    check_import(archive)


def test_from_an_address(web):
    check_import(web)


def test_without_npm_from_the_repository(web, monkeypatch):
    monkeypatch.setattr(sprite_sources, "REPOSITORY", web)
    check_import()


def test_a_failing_server_is_one_message(web):
    check_refusal("Could not fetch .*500", f"{web}/broken")


@pytest.mark.parametrize(
    ("script", "cause"),
    [("echo x > a.tgz", "checksum differs"), ("echo no network >&2; exit 1", "no network")],
)
def test_what_npm_gives_is_checked(tmp_path, script, cause):
    (tmp_path / "npm").write_text(f"#!/bin/sh\n{script}\n")
    (tmp_path / "npm").chmod(0o755)
    check_refusal(cause)


def test_a_source_without_sprites_is_refused(tmp_path):
    (tmp_path / "a.tgz").write_text("text")
    check_refusal("not a whole, readable", tmp_path / "a.tgz")
    check_refusal("no such folder", tmp_path / "absent")
    check_refusal("Found no sprites", tmp_path)
