from contextlib import suppress

from django.db.models import Q

from battles.departures import on_departure
from battles.lobby import challenges
from battles.lobby.models import QueueEntry
from trainers.errors import RefusedError
from trainers.models import Trainer


@on_departure
def leave_the_lobby(trainer: Trainer) -> None:
    QueueEntry.objects.filter(trainer=trainer).delete()
    for challenge in challenges.open_challenges().filter(Q(challenger=trainer) | Q(target=trainer)):
        with suppress(RefusedError):
            challenges.turn_down(challenge, trainer)
