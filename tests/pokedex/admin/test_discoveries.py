from pokedex.models import Item
from pokedex.snapshots import current_dex
from tests.pokedex.admin.forms import add, assert_saved


def test_a_host_writes_a_discovery(host):
    option = {
        "options-0-label": "Dig",
        "options-0-item": Item.objects.get(world="gen3", slug="potion").pk,
    }
    written = {"name": "A mound", "text": "Fresh earth.\r\nStill warm.", "terrains": ["desert"]}
    refused = add(host, "discovery", **written, **option)
    assert "“Dig” needs a text for its success" in refused.text
    assert_saved(add(host, "discovery", **written, **option, **{"options-0-success": "Aha."}))
    mound = current_dex("gen3").discoveries["amound"]
    assert (mound.text, mound.terrains) == ("Fresh earth. Still warm.", ("desert",))
    assert mound.options[0].item == "potion"
