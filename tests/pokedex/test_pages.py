import pytest
from django.urls import reverse

from pokedex.catalogue import PAGE_OF_SECTION, cards_of
from pokedex.models import Area, Move, Species
from pokedex.snapshots import current_dex
from pokedex.worlds import WORLDS

pytestmark = pytest.mark.django_db


def found(client, section="species", **query):
    response = client.get(reverse("pokedex:list", args=["gen3", section]), query)
    return [card.record.name for card in response.context["page"]]


@pytest.mark.parametrize("world", WORLDS)
def test_every_kind_of_page_opens_at_one_query(client, world, django_assert_num_queries):
    dex = current_dex(world)
    urls = [reverse("pokedex:list", args=[world, each]) for each in [*PAGE_OF_SECTION, "types"]]
    for section in PAGE_OF_SECTION:
        cards = cards_of(dex, section)
        urls += [card.url for card in cards[:1] + cards[-1:]]
    for url in urls:
        with django_assert_num_queries(1):
            page = client.get(url)
        assert page.status_code == 200, url
        assert "style=" not in page.text


@pytest.mark.parametrize(
    ("query", "names"),
    [
        ({"q": " MR mime"}, ["Mr. Mime"]),
        ({"q": "Nidoran♀"}, ["Nidoran-F"]),
        ({"q": "#025"}, ["Pikachu"]),
        ({"q": "char", "type": "flying"}, ["Charizard"]),
        ({"q": "saur", "sort": "Speed"}, ["Venusaur", "Ivysaur", "Bulbasaur"]),
        ({"q": "char", "sort": "Name"}, ["Charizard", "Charmander", "Charmeleon"]),
        ({"q": "%"}, []),
        ({"q": "mewtwo", "sort": "nonsense", "page": "-3"}, ["Mewtwo"]),
    ],
)
def test_search(client, query, names):
    assert found(client, **query) == names


def test_other_sections_search_and_sort_too(client):
    assert found(client, "items", q="poke b") == ["Poké Ball"]
    assert found(client, "moves", sort="Power")[0] == "Explosion"


def test_paging_keeps_the_filter(client):
    page = client.get(reverse("pokedex:index"), {"type": "water"})
    assert 'href="?type=water&amp;page=2"' in page.text
    assert found(client, page=2)[0] == "Venomoth"


def test_a_live_search_gets_only_the_results(client):
    page = client.get(reverse("pokedex:index"), {"q": "onix"}, headers={"HX-Request": "true"})
    assert "Onix" in page.text
    assert "<form" not in page.text
    assert "HX-Request" in page["Vary"]


def test_a_species_page(client):
    area = Area.objects.create(slug="testpeak", name="Test Peak", order=0)
    for slug, weight in (("charizard", 1), ("onix", 3)):
        species = Species.objects.get(world="gen3", slug=slug)
        area.encounters.create(species=species, min_level=40, max_level=45, weight=weight)
    page = client.get(reverse("pokedex:species", args=["gen3", "charizard"]))
    taken = {times: [each.slug for each in types] for times, types in page.context["matchups"]}
    assert (taken[4], taken[0]) == (["rock"], ["ground"])
    for text in ("From level 36", "Blaze", "Flamethrower", 'value="109"', "Level 40–45 · 25%"):
        assert text in page.text


def test_the_pages_of_moves_abilities_and_items_lead_to_species(client):
    assert "Lugia" in client.get("/pokedex/gen3/moves/aeroblast/").text
    assert "Shedinja" in client.get("/pokedex/gen3/abilities/wonderguard/").text
    assert "Steelix" in client.get("/pokedex/gen3/items/metalcoat/").text


def test_names_and_searches_stay_text(client):
    Move.objects.filter(world="classic", slug="tackle").update(name="<i>Tackle")
    for path in ("moves/?q=<i>", "moves/tackle/", "species/onix/"):
        text = client.get(f"/pokedex/classic/{path}").text
        assert "&lt;i&gt;Tackle" in text
        assert "<i>" not in text


@pytest.mark.parametrize("path", ["x/species/", "gen3/x/", "classic/species/mew/", "x/types/"])
def test_what_does_not_exist_is_not_found(client, path):
    assert client.get(f"/pokedex/{path}").status_code == 404
