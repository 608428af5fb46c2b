"""From a trainer to text."""

import json
import unicodedata
from typing import Any, cast

import msgspec
from django.db import transaction
from django.utils import timezone
from django.utils.text import slugify

from pokedex.dex import AnyDex
from pokedex.dex.art import PlayerPortrait
from pokedex.snapshots import current_dex
from trainers.collection.deck import owned_by
from trainers.inventory import bag
from trainers.locking import lock
from trainers.models import Exploration, Pokemon, Trainer
from trainers.progress import badges_in_words, sightings
from trainers.saves.records import (
    Save,
    SavedExploration,
    SavedHallOfFameEntry,
    SavedProgress,
    SavedVictory,
    signature_of,
)
from trainers.worlds import OWNERSHIP_RULES


def write_save(trainer: Trainer) -> str:
    """Signed. During a battle it holds the trainer as the battle began."""
    return text_of(save_of(trainer))


def file_name(trainer: Trainer) -> str:
    return f"{slugify(trainer.name) or 'trainer'}-{trainer.world}-{timezone.localdate()}.json"


@transaction.atomic
def save_of(trainer: Trainer) -> Save:
    lock(trainer)
    dex, met = current_dex(trainer.world), sightings(trainer)
    owned = owned_by(trainer).prefetch_related("offers__move").order_by("position", "pk")
    victories = trainer.victories.values("opponent", "badge", "won")
    triumphs = trainer.triumphs.order_by("pk").values("team", "won")
    exploration = (
        Exploration.objects.filter(trainer=trainer).values("outings", "visited", "found").first()
    )
    return Save(
        world=trainer.world,
        name=trainer.name,
        portrait=cast(PlayerPortrait, trainer.face),
        starter=trainer.starter or None,
        saved=timezone.now().replace(microsecond=0),
        imported=trainer.imported,
        money=trainer.money,
        bag=bag.counts(trainer),
        deck=[_entry(dex, each) for each in owned if each.position is not None],
        box=[_entry(dex, each) for each in owned if each.position is None],
        victories=msgspec.convert(list(victories), list[SavedVictory]),
        hall_of_fame=msgspec.convert(list(triumphs), list[SavedHallOfFameEntry]),
        caught=sorted(slug for slug, caught in met.items() if caught),
        seen=sorted(slug for slug, caught in met.items() if not caught),
        exploration=msgspec.convert(exploration, SavedExploration) if exploration else None,
    )


def text_of(save: Save) -> str:
    content = msgspec.to_builtins(save)
    content["signature"] = signature_of(content)
    text = _laid_out(content, escaped=False)
    # Reading composes accents, which escapes keep a name safe from.
    return text if unicodedata.is_normalized("NFC", text) else _laid_out(content, escaped=True)


def summary_of(save: Save) -> str:
    """One line by which a player can tell it from another."""
    dex, lead = current_dex(save.world), save.deck[:1]
    badges = sum(bool(victory.badge) for victory in save.victories)
    parts = [
        *(f"{dex.species[each['species']].name} Lv {each['level']}" for each in lead),
        f"{len(save.deck) + len(save.box):,} owned",
        badges_in_words(badges) if badges else "",
        OWNERSHIP_RULES[save.world].money(save.money),
    ]
    return " · ".join(filter(None, parts))


def _entry(dex: AnyDex, pokemon: Pokemon) -> dict[str, Any]:
    upkeep = SavedProgress(
        experience=pokemon.experience,
        obtained=pokemon.obtained,
        wants_to_learn=tuple(offer.move.slug for offer in pokemon.offers.all()),
        evolution_put_off_at=pokemon.evolution_put_off_at,
    )
    form = OWNERSHIP_RULES[dex.world].battle_form(dex, pokemon, healed=False)
    return {**form, **msgspec.to_builtins(upkeep)}


def _laid_out(content: dict[str, Any], *, escaped: bool) -> str:
    """A line for each field, and for each Pokémon or other record of a list."""

    def line(value: Any) -> str:
        return json.dumps(value, ensure_ascii=escaped)

    def block(value: Any) -> str:
        if isinstance(value, list) and value and isinstance(value[0], dict):
            return "[\n" + ",\n".join(f"    {line(each)}" for each in value) + "\n  ]"
        return line(value)

    fields = (f"  {line(key)}: {block(value)}" for key, value in content.items())
    return "{\n" + ",\n".join(fields) + "\n}\n"
