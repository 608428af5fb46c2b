"""What bots leave behind."""

from datetime import timedelta

from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from battles.models import Battle, Seat
from battles.runtime import presence
from battles.runtime.pruning import prunes
from battles.session import play
from battles.session.account_removal import delete_account
from battles.tournaments.services.games import MODE
from trainers.accounts.bots import WORLD
from trainers.models import Account, HouseRules

FORSAKEN_AFTER = timedelta(days=1)


def _among_bots() -> QuerySet[Battle]:
    """A person's battles stay in their record, and a tournament's in its results."""
    seats = Seat.objects.filter(battle=OuterRef("pk"))
    battles = Battle.objects.filter(Exists(seats.filter(bot=True))).exclude(mode=MODE)
    return battles.exclude(Exists(seats.filter(bot=False, computer=""))).defer("state")


def _age() -> timedelta:
    return max(timedelta(days=HouseRules.current().bot_log_days), timedelta(hours=1))


@prunes
def old_battles() -> QuerySet[Battle]:
    return _among_bots().filter(finished__lt=timezone.now() - _age())


def forsaken_battles() -> QuerySet[Battle]:
    """With no clock, nothing else would end them."""
    return _among_bots().filter(finished=None, started__lt=timezone.now() - FORSAKEN_AFTER)


def unused_open_bots() -> QuerySet[Account]:
    """Their names become free again."""
    since = timezone.now() - max(_age(), FORSAKEN_AFTER)
    unused = Account.objects.filter(bot__isnull=False, bot__owner=None, last_login__lt=since)
    return unused.exclude(trainers__in=presence.online(WORLD))


prunes(forsaken_battles, lambda battle: play.abandon(battle.pk))
prunes(unused_open_bots, delete_account)
