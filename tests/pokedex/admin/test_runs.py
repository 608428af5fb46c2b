from pokedex.models import Perk, Species
from pokedex.snapshots import current_dex
from tests.pokedex.admin.forms import add, assert_saved


def test_a_host_writes_a_perk_and_gives_it_to_an_event_and_a_boss(host):
    effect = {"effects-0-action": "heal", "effects-0-amount": 5}
    assert "“heal” needs a moment" in add(host, "perk", name="Tea", **effect).text
    effect["effects-0-moment"] = "entry"
    assert "Classic has no runs" in add(host, "perk", "classic", name="Tea", **effect).text
    assert_saved(add(host, "perk", name="Tea", **effect))
    tea = Perk.objects.get(slug="tea").pk
    option = {"options-0-label": "Sip", "options-0-success": "Ah.", "options-0-perk": tea}
    assert_saved(add(host, "runevent", name="An urn", text="It steams.", **option))
    mew = {"team-0-species": Species.objects.get(world="gen3", slug="mew").pk, "team-0-level": 20}
    assert_saved(add(host, "boss", name="Earl", act=1, plan="Sips.", perk=tea, **mew))
    dex = current_dex("gen3")
    assert dex.events["anurn"].options[0].perk == dex.bosses["earl"].perk == "tea"
    described = "Whenever you send one out, your Pokémon regains 5% of its HP."
    assert described in host.get("/admin/pokedex/perk/").text
