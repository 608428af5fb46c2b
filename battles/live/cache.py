"""The running battles as one process last committed them.

It saves reading back what was just written, and is never the truth: a write from an entry takes
only if the row still has its version.
"""

from collections import OrderedDict
from threading import Lock

from battles.live.battle import LiveBattle


class BattleCache:
    def __init__(self, capacity: int = 500) -> None:
        self._capacity = capacity
        self._battles: OrderedDict[str, LiveBattle] = OrderedDict()
        self._lock = Lock()

    def get(self, battle_id: str) -> LiveBattle | None:
        return self._battles.get(battle_id)

    def put(self, battle: LiveBattle) -> None:
        with self._lock:
            # Two threads can commit in one order and get here in the other.
            held = self._battles.pop(battle.id, battle)
            if not battle.finished:
                self._battles[battle.id] = held if held.version > battle.version else battle
            if len(self._battles) > self._capacity:
                self._battles.popitem(last=False)
