import json

import pytest
from django.contrib import admin
from django.test import Client

from battles.adventure import fights
from pokedex.models import Item, Species
from tests.support.adventures import give, moves_of, reread, trainer_with
from tests.support.players import PASSWORD, client_of, make_trainer
from trainers.collection.starters import start_trainer
from trainers.models import Account, Trainer, WorldRules

pytestmark = pytest.mark.django_db


@pytest.fixture
def host():
    client = Client()
    client.force_login(Account.objects.create_superuser("Oak", PASSWORD))
    return client


def edit(host, row, changes):
    """Sends the change form as it was shown, but for these fields."""
    url = f"/admin/trainers/{row._meta.model_name}/{row.pk}/change/"
    context = host.get(url).context
    forms = [context["adminform"].form]
    for inline in context["inline_admin_formsets"]:
        forms += [inline.formset.management_form, *inline.formset.forms]
    shown = {field.html_name: field.value() for form in forms for field in form}
    shown |= {f"initial-{name}": value for name, value in shown.items()}
    data = {name: value for name, value in (shown | changes).items() if value is not None}
    return host.post(url, data)


def test_every_trainer_model_lists_and_searches(host):
    make_trainer()
    for model in admin.site._registry:
        if model._meta.app_label == "trainers":
            page = host.get(f"/admin/trainers/{model._meta.model_name}/", {"q": "red"}, follow=True)
            assert page.status_code == 200


def test_an_edit_reaches_the_next_battle_and_makes_open_pages_stale(host):
    trainer, mew = trainer_with("mew", 5)
    assert edit(host, mew, {"level": 70}).status_code == 302
    assert "344,960 experience" in client_of(trainer).get(f"/deck/{mew.pk}/").text
    assert Trainer.objects.get().revision > trainer.revision
    assert fights.fight_wild(trainer).seats[0].entrant.team[0]["level"] == 70


def test_a_gift_is_ready_to_fight(host):
    trainer = make_trainer()
    gift = {"trainer": trainer.pk, "level": 30}
    for world in ("classic", "gen3"):
        species = Species.objects.get(world=world, slug="pikachu")
        host.post("/admin/trainers/pokemon/add/", {**gift, "species": species.pk})
    _, pikachu = fights.fight_wild(trainer).seats[0].entrant.team
    assert (pikachu["level"], len(pikachu["moves"])) == (30, 4)


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"moves-0-DELETE": "on"}, "needs 1 to 4 moves"),
        ({"position": ""}, "too small to fight"),
        ({"level": 101}, "less than or equal to 100"),
        ({"gen3-0-ivs": '{"hp": -1}'}, "whole numbers"),
        ({"gen3-0-ivs": '{"hp": 32}'}, "at most 31"),
        ({"gen3-0-evs": '{"hp": 255, "atk": 255, "def": 1}'}, "510 in all"),
        ({"gen3-0-evs": ""}, "required"),
    ],
)
def test_what_would_break_a_pokemon_is_refused(host, changes, reason):
    trainer, mew = trainer_with("mew", 5, "pound")
    assert reason in edit(host, mew, changes).text
    assert (reread(trainer, mew).level, moves_of(trainer, mew)) == (5, ["pound"])


def test_another_worlds_content_is_refused(host):
    trainer, mew = trainer_with("mew", 5)
    species = Species.objects.filter(world="classic").first()
    item = Item.objects.filter(world="supemon").first()
    assert "belong to the Gen 3 world" in edit(host, mew, {"species": species.pk}).text
    assert "belong to the Gen 3 world" in edit(host, trainer, {"bag-0-item": item.pk}).text


def test_nothing_is_edited_or_deleted_during_a_battle(host):
    trainer, mew = trainer_with("mew", 5)
    spare = give(trainer, "abra", 5)
    fights.fight_wild(trainer)
    assert "is in a battle" in edit(host, mew, {"level": 70}).text
    assert "is in a battle" in edit(host, trainer, {"money": 1}).text
    for path in (f"pokemon/{spare.pk}", f"trainer/{trainer.pk}"):
        assert "is fighting" in host.post(f"/admin/trainers/{path}/delete/", {"post": "yes"}).text
    assert trainer.pokemon.count() == 2


def test_the_last_pokemon_goes_only_with_its_trainer(host):
    trainer, mew = trainer_with("mew", 5)
    refusal = host.post(f"/admin/trainers/pokemon/{mew.pk}/delete/", {"post": "yes"})
    assert "too small to fight" in refusal.text
    host.post(f"/admin/trainers/trainer/{trainer.pk}/delete/", {"post": "yes"})
    assert not Trainer.objects.exists()


def test_a_console_trainer_cannot_take_a_name_in_use(host):
    make_trainer("Red")
    local = start_trainer(world="gen3", name="Leaf", starters=["mudkip"])
    assert "name is taken" in edit(host, local, {"name": "RED"}).text
    assert edit(host, local, {"name": "Green"}).status_code == 302


def test_a_world_takes_only_its_own_optional_rules(host):
    rules = {"experience_multiplier": 2, "discovery_chance": 0, "optional_rules": ["sleep_clause"]}
    url = "/admin/trainers/worldrules/add/"
    assert "only rules of Classic" in host.post(url, {**rules, "world": "classic"}).text
    host.post(url, {**rules, "world": "gen3"})
    assert WorldRules.of("gen3").experience_multiplier == 2
    assert fights.fight_wild(make_trainer()).settings.rules == {"sleep_clause"}


@pytest.mark.parametrize(
    ("world", "field", "good", "bad"),
    [
        ("classic", "evs", '{"atk": 900}', '{"atk": -1}'),
        ("elemental", "life", 900, 10**7),
        ("supemon", "attack", 2**40, 0),
    ],
)
def test_a_small_worlds_details_are_edited_within_what_a_battle_reads(
    host, world, field, good, bad
):
    pokemon = make_trainer(world=world).pokemon.first()
    details = getattr(pokemon, world)
    assert edit(host, pokemon, {f"{world}-0-{field}": bad}).status_code == 200
    assert edit(host, pokemon, {f"{world}-0-{field}": good}).status_code == 302
    details.refresh_from_db()
    assert json.dumps(getattr(details, field)) == str(good)
