import io
import json
import zipfile

from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse_lazy

from pokedex.snapshots import current_dex
from tests.pokedex.admin.forms import shown_values
from tests.pokedex.rows import add_classic_move, classic_details, classic_power

CHART = reverse_lazy("admin:pokedex_type_chart")
IMPORT = reverse_lazy("admin:pokedex_import")


def chart_values(host):
    form = host.get(CHART, {"world": "elemental"}).context["form"]
    return shown_values(form) | {"world": "elemental"}


def preview(host, **move):
    moves = [{"slug": "tackle", "name": "Tackle", "type": "normal", **move}]
    content = json.dumps({"pokebattle_export": 1, "world": "classic", "moves": moves})
    return host.post(IMPORT, {"files": [SimpleUploadedFile("moves.json", content.encode())]})


def test_the_grid_edits_the_chart(host):
    assert (
        host.post(CHART, chart_values(host) | {"air-water": 1, "air-earth": 0}).status_code == 302
    )
    assert current_dex("elemental").types["air"].against == {"fire": 0.5, "earth": 0}


def test_the_grid_names_a_wrong_cell(host):
    page = host.post(CHART, chart_values(host) | {"air-water": 5, "fire-air": "nan"}).text
    assert "Air against Water: " in page
    assert "Fire against Air: " in page


def test_a_stale_grid_asks_before_it_overwrites(host):
    values = chart_values(host)
    host.post(CHART, values | {"air-earth": 0})
    page = host.post(CHART, values | {"air-earth": 3})
    assert "edited in the meantime" in page.text
    assert current_dex("elemental").types["air"].against["earth"] == 0
    host.post(CHART, shown_values(page.context["form"]) | {"world": "elemental"})
    assert current_dex("elemental").types["air"].against["earth"] == 3


def test_an_upload_is_previewed_and_then_imported(host):
    page = preview(host, power=70)
    assert "Change move Tackle: power 40 → 70" in page.text
    assert classic_power("tackle") == 40
    assert "1 changed" in host.post(IMPORT, {"plan": page.context["token"]}, follow=True).text
    assert classic_power("tackle") == 70


def test_a_stale_or_altered_preview_imports_nothing(host):
    token = preview(host, power=70).context["token"]
    assert "not valid" in host.post(IMPORT, {"plan": token + "x"}).text
    classic_details("ember").update(power=99)
    assert "edited in the meantime" in host.post(IMPORT, {"plan": token}).text
    assert (classic_power("tackle"), classic_power("ember")) == (40, 99)


def test_the_bundled_values_can_be_restored_beside_what_was_added(host):
    add_classic_move("slam")
    classic_details("ember").update(power=99)
    page = host.post(IMPORT, {"bundled": "classic"})
    assert page.context["lines"] == ["Change move Ember: power 99 → 40"]
    host.post(IMPORT, {"plan": page.context["token"]})
    assert (classic_power("ember"), "slam" in current_dex("classic").moves) == (40, True)


def test_faults_are_shown_as_text(host):
    assert "no such field as &lt;b&gt;" in preview(host, **{"<b>": 1}).text
    assert "Choose at least one file" in host.post(IMPORT).text


def test_an_export_downloads_as_a_zip_which_imports_as_it_is(host):
    response = host.get(reverse_lazy("admin:pokedex_export", args=["elemental"]))
    export = b"".join(response.streaming_content)
    names = zipfile.ZipFile(io.BytesIO(export)).namelist()
    assert sorted(names) == ["attacks.txt", "defences.txt", "species.txt", "types.json"]
    host.post(CHART, chart_values(host) | {"air-water": 1})
    page = host.post(IMPORT, {"files": [SimpleUploadedFile("pokedex.zip", export)]})
    assert "Import 1 change" in page.text
