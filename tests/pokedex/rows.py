"""Small ways to reach and change stored content."""

import io

from PIL import Image

from pokedex.models import Move, Species
from pokedex.models.moves import ClassicMoveDetails
from pokedex.snapshots import current_dex
from trainers.models import Pokemon, Trainer


def classic_details(slug):
    return ClassicMoveDetails.objects.filter(owner__slug=slug)


def classic_power(slug):
    return current_dex("classic").moves[slug].power


def add_classic_move(slug):
    move = Move.objects.create(world="classic", slug=slug, name=slug.title())
    ClassicMoveDetails.objects.create(owner=move)
    return move


def own_classic(slug):
    trainer = Trainer.objects.create(world="classic", name="Red")
    species = Species.objects.get(world="classic", slug=slug)
    Pokemon.objects.create(trainer=trainer, species=species, level=1)


def picture_bytes(kind="PNG", size=(40, 30), colour="red", **options):
    Image.new("RGB", size, colour).save(file := io.BytesIO(), kind, **options)
    return file.getvalue()
