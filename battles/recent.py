"""The running battles as this server process last committed them.

It saves reading back what was just written, and is never the truth: a write from an entry
takes only if the row still has its version. Entries are shared, so nobody changes one.
"""

from collections import OrderedDict
from threading import Lock

from battles.models import Battle

CAPACITY = 500

_battles: OrderedDict[str, Battle] = OrderedDict()
_changing = Lock()


def remember(battle: Battle) -> None:
    with _changing:
        # Two threads can commit in one order and get here in the other.
        held = _battles.pop(battle.pk, battle)
        if not battle.finished:
            _battles[battle.pk] = held if held.version > battle.version else battle
        if len(_battles) > CAPACITY:
            _battles.popitem(last=False)


def recall(battle_id: str) -> Battle | None:
    return _battles.get(battle_id)
