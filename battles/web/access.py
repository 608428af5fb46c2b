"""Who may see a battle, and from which side."""

from django.http import Http404

from battles.models import Battle
from battles.session.modes import MODES
from common.database.prepared import Prepared
from trainers.models import Account, Trainer

_trainer = Prepared(lambda pk: Trainer.objects.filter(pk=pk).values_list(), int)


def open_battle(battle_id: str, account: Account | None) -> tuple[Battle, int | None]:
    """The battle and the account's side in it, which is None for a spectator."""
    battle = Battle.with_seats(battle_id)
    if battle is None:
        raise Http404
    for seat in battle.seats:
        if seat.trainer_id:
            seat.trainer = next(iter(_trainer.objects(seat.trainer_id)), None)
    for seat in battle.seats:
        if account and seat.trainer and seat.trainer.account_id == account.pk:
            return battle, seat.side
    for seat in battle.seats:
        # A bot's owner may read its side of a battle that is over.
        bot = seat.bot and battle.finished and seat.trainer
        if account and bot and account.bots.filter(pk=bot.account_id or 0).exists():
            return battle, seat.side
    if battle.settings.private and not MODES[battle.mode].admits(battle, account):
        raise Http404
    return battle, None
