"""News that comes with a scene or a sound. It travels as JSON, in a message's extra tags."""

import json
from typing import Any

from django.contrib import messages
from django.contrib.messages.storage.base import Message
from django.http import HttpRequest

from trainers.collection import deck
from trainers.models import Pokemon, Trainer


def tell_growth(request: HttpRequest, trainer: Trainer, before: Pokemon, news: list[str]) -> None:
    """`before` was read ahead of whatever may have raised or evolved it."""
    (summary,) = deck.summaries(trainer, [deck.owned(trainer, before.pk)])
    after, moment = summary.pokemon, dict[str, Any]()
    if after.species != before.species:
        moment = {
            "world": trainer.world,
            "pokemon_id": after.pk,
            "name": before.name,
            "before": before.species.slug,
            "after": after.species.slug,
            "into": after.species.name,
            "shiny": summary.shiny,
        }
    elif after.level > before.level:
        moment = {"level": after.level}
    messages.success(request, " ".join(news), extra_tags=json.dumps(moment) if moment else "")


def moment_of(message: Message) -> dict[str, Any]:
    tags = message.extra_tags or ""
    moment: dict[str, Any] = json.loads(tags) if tags.startswith("{") else {}
    return moment
