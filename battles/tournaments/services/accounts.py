"""What happens to an account reaches its events, finished ones too."""

import re
from typing import Any

from django.db.models import Q
from django.db.models.signals import post_save
from django.dispatch import receiver

from battles.tournaments.models import LogLine, Tournament
from battles.tournaments.services.locking import changing
from trainers.models import Account, Trainer
from trainers.names import renamed


@receiver(renamed)
def trainer_renamed(trainer: Trainer, old_name: str, **_: Any) -> None:
    for code in _events(Q(host=trainer) | Q(players__trainer=trainer)):
        with changing(code, wake=False) as tournament:
            _rename_in_log(tournament, old_name, trainer.name)
            tournament.players.filter(trainer=trainer).update(name=trainer.name)
            if tournament.name == default_name(old_name):
                tournament.name = default_name(trainer.name)


@receiver(post_save, sender=Account)
def ban_changed(instance: Account, update_fields: frozenset[str] | None, **_: Any) -> None:
    """The standings mark a banned player, and are drawn again only for a new revision."""
    if update_fields and "is_active" in update_fields:
        for code in _events(Q(players__trainer__account=instance)):
            with changing(code, wake=False):
                pass


def default_name(host: str) -> str:
    return f"{host}’s Cup"


def _events(which: Q) -> list[str]:
    return sorted(set(Tournament.objects.filter(which).values_list("pk", flat=True)))


def _rename_in_log(tournament: Tournament, old: str, new: str) -> None:
    # The longest name matches first, so that renaming Ash leaves Ash Ketchum alone.
    names = {old, *map(str, tournament.players.defer("team"))}
    any_name = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    pattern = re.compile(rf"(?<!\w)(?:{any_name})(?!\w)")
    lines = list(tournament.log.filter(text__contains=old))
    for line in lines:
        line.text = pattern.sub(lambda found: new if found[0] == old else found[0], line.text)
    LogLine.objects.bulk_update(lines, ["text"], batch_size=100)
