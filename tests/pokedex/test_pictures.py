import dataclasses
import io
from typing import get_args
from xml.etree import ElementTree

import pytest
from msgspec.structs import replace
from PIL import Image

from pokedex.dex.records import Shape
from pokedex.models import Picture, Species, Type
from pokedex.pictures.colours import contrast, text_colour_on
from pokedex.pictures.creatures import creature_svg
from pokedex.pictures.images import MAX_UPLOAD_BYTES, PictureError, png_of_upload
from pokedex.pictures.links import picture_url
from pokedex.pictures.sprites import sprite_path
from pokedex.snapshots import current_dex
from pokedex.worlds import WORLDS
from tests.pokedex.rows import picture_bytes


def test_an_upload_comes_before_a_sprite_and_a_sprite_before_the_creature(
    db, client, settings, tmp_path
):
    settings.SPRITES_DIR = tmp_path
    url = picture_url("classic", "onix", back=True)
    creature = client.get(url)
    assert creature["Content-Type"] == "image/svg+xml"
    assert client.get(url, headers={"If-None-Match": creature["ETag"]}).status_code == 304

    sprite_path("onix", "back").parent.mkdir()
    sprite_path("onix", "back").write_bytes(b"GIF")
    assert client.get(url, headers={"If-None-Match": creature["ETag"]}).content == b"GIF"

    Picture.objects.create(species=Species.objects.get(world="classic", slug="onix"), png=b"PNG")
    assert client.get(url).content == b"PNG"
    assert client.get(picture_url("gen3", "onix", back=True)).content == b"GIF"


def test_a_deleted_species_still_has_a_picture_but_an_unknown_world_has_none(db, client):
    assert client.get(picture_url("supemon", "gone")).status_code == 200
    assert client.get(picture_url("nowhere", "onix")).status_code == 404


@pytest.mark.parametrize("world", WORLDS)
def test_every_species_has_its_own_well_formed_creature(db, world):
    dex = current_dex(world)
    fronts = [creature_svg(dex, slug) for slug in dex.species]
    assert len(set(fronts)) == len(dex.species)
    for slug, front in zip(dex.species, fronts, strict=True):
        assert 70 <= int(ElementTree.fromstring(front).get("width")) <= 90, slug
    poses = [creature_svg(dex, slug, back=back, shiny=shiny) for back in (0, 1) for shiny in (0, 1)]
    assert len({ElementTree.tostring(ElementTree.fromstring(pose)) for pose in poses}) == 4


def test_a_creature_follows_its_species_shape_and_colour(db):
    def drawn(**changes):
        Species.objects.filter(world="gen3", slug="onix").update(**changes)
        return creature_svg(current_dex("gen3"), "onix")

    dex = current_dex("gen3")
    assert (dex.species["onix"].shape, dex.species["onix"].colour) == ("serpent", "grey")
    assert all(each.shape and each.colour for each in dex.species.values())
    onix = dex.species["onix"]
    looks = [replace(onix, shape=shape) for shape in get_args(Shape)]
    looks += [replace(onix, shape="fish", colour=each) for each in ("red", "blue", None)]
    drawings = {
        creature_svg(dataclasses.replace(dex, species={"onix": each}), "onix") for each in looks
    }
    assert len(drawings) == len(looks)
    assert drawn(shape="bird") != creature_svg(dex, "onix")


def test_the_stylesheet_follows_the_types_of_every_world(db, client):
    Type.objects.filter(world="gen3", slug="fire").update(colour="#300000")
    css = client.get("/pokedex/types.css").text
    assert ".type-fire { --type: #300000; --on-type: #ffffff; }" in css
    assert ".type-earth {" in css


def test_text_is_readable_on_any_colour():
    steps = [f"{channel:02x}" for channel in range(0, 256, 17)]
    colours = (f"#{red}{green}{blue}" for red in steps for green in steps for blue in steps)
    assert min(contrast(colour, text_colour_on(colour)) for colour in colours) >= 4.5
    assert round(contrast("#777777", "#ffffff"), 2) == 4.48


def test_an_upload_keeps_its_pixels_and_nothing_else():
    png = png_of_upload(picture_bytes("JPEG", (960, 480), comment=b"secret") + b"<script>")
    assert Image.open(io.BytesIO(png)).size == (96, 48)
    assert b"secret" not in png
    assert b"<script>" not in png


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"<svg xmlns='http://www.w3.org/2000/svg'/>", "not a readable picture"),
        (picture_bytes(size=(400, 400))[:200], "not a readable picture"),
        (picture_bytes(size=(5000, 1)), "over 4096 pixels"),
        (picture_bytes().ljust(MAX_UPLOAD_BYTES + 1), "larger than 2 MB"),
    ],
    ids=["svg", "cut short", "too wide", "too heavy"],
)
def test_a_bad_upload_is_refused(data, cause):
    with pytest.raises(PictureError, match=cause):
        png_of_upload(data)
