import json
from pathlib import Path

from django.contrib.staticfiles import finders
from PIL import Image


def test_each_icon_is_the_size_that_it_claims_and_a_masked_one_fills_its_square():
    icons = json.loads(Path(finders.find("app/manifest.webmanifest")).read_bytes())["icons"]
    icons.append({"src": "apple-touch-icon.png", "sizes": "180x180", "purpose": "maskable"})
    for icon in icons:
        with Image.open(finders.find(f"app/{icon['src']}")) as image:
            assert f"{image.width}x{image.height}" == icon["sizes"]
            opaque = image.convert("RGBA").getchannel("A").getextrema() == (255, 255)
            assert opaque == (icon.get("purpose") == "maskable")
