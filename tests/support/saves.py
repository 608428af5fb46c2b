"""Trainers with a past, and their saves."""

import json
from random import Random

from pokedex.snapshots import current_dex
from tests.support.players import make_trainer
from trainers.collection.deck import deck_of, has_room, welcome
from trainers.inventory import bag
from trainers.models import Exploration, Triumph, Victory
from trainers.progress import record_sightings
from trainers.saves import check_save, load_save, write_save
from trainers.worlds import OWNERSHIP_RULES, movesets


def veteran(world, name="Red"):
    """With some of everything that the world lets a trainer have."""
    trainer, random = make_trainer(name, world=world), Random(7)
    dex, ownership = current_dex(world), OWNERSHIP_RULES[world]
    for species in random.sample(sorted(dex.species), 7):
        if ownership.has_box or has_room(trainer):
            form = ownership.newcomer(dex, species, random.randint(20, 100), random)
            welcome(dex, trainer, {**form, "nickname": "Zoé «1»"})
    lead = deck_of(trainer)[0]
    lead.experience += 3
    lead.hp = 2 if ownership.has_centre else None
    lead.evolution_put_off_at = lead.level
    lead.save()
    if ownership.picks_moves:
        movesets.offer(lead, "toxic")
        lead.moves.update(pp_used=2)
        lead.gen3.status, lead.gen3.item = "par", bag.add(trainer, "leftovers")
        lead.gen3.save()
    for slug in sorted(dex.items)[:3]:
        bag.add(trainer, slug, 4)
    record_sightings(trainer, sorted(dex.species)[-2:])
    Exploration.objects.create(
        trainer=trainer, outings=9, visited=["route3", "route1"], found=["crumbs"]
    )
    if "brock" in dex.opponents:
        Victory.objects.create(trainer=trainer, opponent="brock", badge="Boulder Badge")
        team = [{"species": "onix", "name": "Rocky", "level": 12, "shiny": False}]
        Triumph.objects.create(trainer=trainer, team=team)
    trainer.money = 1234 if ownership.money_format else 0
    trainer.portrait = "goggles"
    trainer.save()
    return trainer


def content_of(trainer):
    return json.loads(write_save(trainer))


def belongings(trainer):
    """Its save, less what says whose and when it is."""
    left_out = ("name", "saved", "signature")
    return {key: value for key, value in content_of(trainer).items() if key not in left_out}


def as_file(content):
    return json.dumps(content).encode()


def load(trainer, data):
    load_save(trainer, check_save(data, world=trainer.world))
