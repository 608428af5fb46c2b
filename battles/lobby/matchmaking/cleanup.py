"""What the lobby clears away: a departing player's plans, and old challenges."""

from contextlib import suppress

from django.db.models import Q, QuerySet
from django.utils import timezone

from battles.lobby.matchmaking import challenges
from battles.lobby.models import Challenge, QueueEntry
from battles.runtime.pruning import prunes
from battles.session.account_removal import on_removal
from common.errors import RefusedError
from trainers.models import Trainer


@on_removal
def leave_the_lobby(trainer: Trainer) -> None:
    QueueEntry.objects.filter(trainer=trainer).delete()
    for challenge in challenges.open_challenges().filter(Q(challenger=trainer) | Q(target=trainer)):
        with suppress(RefusedError):
            challenges.turn_down(challenge, trainer)


@prunes
def old_challenges() -> QuerySet[Challenge]:
    """Kept for a while after they lapse, so that a late friend's link can still say so."""
    return Challenge.objects.filter(created__lt=timezone.now() - 7 * challenges.LIFETIME)
