"""A host whose admin has a row of every model, and the addresses that show them."""

from django.apps import apps
from django.contrib import admin
from django.contrib.admin.utils import quote
from django.contrib.auth.models import Group

from battles.lobby.models import Block, Format, Rating
from battles.models import Job
from pokedex.models import Move, Species
from pokedex.worlds import WORLDS
from tests.pokebattle.stage import Stage
from tests.support.players import make_trainer
from trainers.models import Account, HouseRules, Pokemon, Trainer, WorldRules

FORM_DIFFERS_BY_WORLD = {Move: "world", Species: "world", Pokemon: "trainer__world"}
ALL_ROUTES_SHOWN = (Account, Species, Trainer)
"""Deleting and history look the same for every model, so only these go through them."""


def admin_models():
    return [model for model in apps.get_models() if admin.site.is_registered(model)]


def make_host(trainer):
    Account.objects.filter(pk=trainer.account_id).update(is_staff=True, is_superuser=True)
    return trainer


def stage_for_the_admin():
    stage = Stage(fighting=True)
    for world in WORLDS:
        make_trainer("Leaf", world=world)
    Group.objects.get_or_create(name="Moderators")
    HouseRules.objects.create()
    WorldRules.objects.create(world="supemon")
    Block.objects.create(by=stage.owner.account, blocked=stage.other.account)
    Rating.objects.create(trainer=stage.owner, format=Format.objects.first())
    Job.objects.create(kind="retired", subject="nothing", due=10**12)
    stage.owner.triumphs.create(team=[{"name": "Mew", "level": 50}])
    return make_host(stage.other)


def admin_addresses(app):
    """Every route of the app's models, some of which are closed or are no pages."""
    for model in (each for each in admin_models() if each._meta.app_label == app):
        root = f"/admin/{app}/{model._meta.model_name}/"
        rows = model.objects.order_by("pk")
        assert rows.exists(), f"{model.__name__} is new: give the admin's stage a row of it."
        shown = [rows.first()]
        if column := FORM_DIFFERS_BY_WORLD.get(model):
            shown = [rows.filter(**{column: world}).first() for world in WORLDS]
        for route in (str(url.pattern) for url in admin.site.get_model_admin(model).urls):
            before, parameter, after = route.partition(">")
            if not parameter:
                yield root + route
            elif after == "/change/":
                yield from (f"{root}{quote(row.pk)}{after}" for row in shown)
            elif model in ALL_ROUTES_SHOWN and before.startswith("<"):
                yield f"{root}{quote(shown[0].pk)}{after}"
