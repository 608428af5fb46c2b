"""An exception in one battle harms no other, and never traps its players."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import Error as DatabaseError
from django.db.models import F

from battles.models import Battle
from common.database.outages import optional_write, outage_of
from common.errors import RefusedError

logger = logging.getLogger(__name__)


class BattleFaultError(Exception):
    """The server, not the player, was at fault. It is logged, and nothing changed."""

    @property
    def may_abandon(self) -> bool:
        """When the database failed, the battle itself is sound and goes on."""
        return not isinstance(self.__cause__, DatabaseError)


@contextmanager
def contained(battle_id: str) -> Iterator[None]:
    """Logs what goes wrong, and lets the battle's players end it without a result."""
    try:
        yield
    except (RefusedError, BattleFaultError):
        raise
    except DatabaseError as error:
        logger.exception("The database failed in battle %s.", battle_id)
        cause = outage_of(error) or "The server’s database failed."
        raise BattleFaultError(f"{cause} Nothing was lost: try again in a moment.") from error
    except Exception as error:
        logger.exception("Battle %s met an error.", battle_id)
        running = Battle.objects.filter(pk=battle_id, finished=None)
        optional_write(lambda: running.update(faulted=True, version=F("version") + 1))
        raise BattleFaultError("Something went wrong in this battle. Nothing was lost.") from error
