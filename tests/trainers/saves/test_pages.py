import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from battles.adventure.fights import fight_wild
from pokedex.worlds import WORLDS
from tests.support.players import client_of, make_trainer
from tests.support.saves import as_file, belongings, content_of, veteran
from trainers import saves
from trainers.models import KeptSave

pytestmark = pytest.mark.django_db


def upload(client, data):
    return client.post("/saves/upload/", {"save": SimpleUploadedFile("s.json", data)}, follow=True)


def confirm(client, preview):
    return client.post(f"{preview.request['PATH_INFO']}load/", follow=True)


@pytest.mark.parametrize("world", WORLDS)
def test_download_upload_confirm_and_recover(world):
    red, blue = veteran(world), make_trainer("Blue", world=world)
    client, before = client_of(blue), belongings(blue)
    download = client_of(red).get("/saves/download/")
    assert download["Content-Disposition"].startswith(f'attachment; filename="red-{world}-')
    preview = upload(client, download.content)
    assert "Load this save?" in preview.text
    assert "imported" not in preview.text
    assert belongings(blue) == before
    assert "The save is loaded" in confirm(client, preview).text
    assert belongings(blue) == belongings(red)
    assert "no longer waiting" in confirm(client, preview).text
    client.post(f"/saves/{saves.replaced_saves(blue).get().pk}/recover/")
    assert belongings(blue) == before


def test_an_edited_save_warns_first_and_its_text_stays_text():
    red = make_trainer()
    client = client_of(red)
    preview = upload(client, as_file(content_of(red) | {"name": "<b>Red"}))
    assert "marked as imported" in preview.text
    assert "&lt;b&gt;Red" in preview.text
    confirm(client, preview)
    assert "can’t play rated" in client.get("/saves/").text


def test_a_bad_or_missing_file_gets_a_message_and_is_not_kept():
    red = make_trainer()
    client = client_of(red)
    assert "cut short" in upload(client, saves.write_save(red).encode()[:200]).text
    assert "larger than 5 MB" in upload(client, b" " * 2 * saves.MAX_SAVE_BYTES).text
    assert "Choose a save file" in client.post("/saves/upload/", follow=True).text
    assert not KeptSave.objects.exists()


def test_a_preview_confirms_only_its_own_file_for_its_own_trainer_outside_battle():
    red = make_trainer()
    client, data = client_of(red), as_file(content_of(red) | {"money": 1})
    first, second = upload(client, data), upload(client, data)
    assert "no longer waiting" in confirm(client, first).text
    assert "no longer waiting" in confirm(client_of(make_trainer("Blue")), second).text
    fight_wild(red)
    assert "during a battle" in confirm(client, second).text
    client.post("/saves/cancel/")
    assert (belongings(red)["money"], KeptSave.objects.count()) == (3000, 0)
