"""The one hook through which a finished battle reaches the feature that started it."""

from typing import Any, ClassVar

from battles.engine.contract import Outcome
from battles.models import Battle, Seat
from battles.session.experience import pay_winner
from trainers.models import Account


class BattleMode:
    key: ClassVar[str]
    result_template: ClassVar[str] = ""
    """Fills the result card of a player, given `result_context`, which may hold its `headline`."""
    keeps_battles: ClassVar[bool] = False
    """Whether a battle with the computer stays when its player, a guest, is pruned."""
    can_be_taken_over: ClassVar[bool] = True
    """Whether a new battle may be played from one of its turns."""
    shows_sets: ClassVar[bool] = False
    """Whether its player is shown the computer's whole team afterwards."""

    def finish(self, battle: Battle, outcome: Outcome | None) -> None:
        """Runs once, in the last turn's transaction, with the trainers locked and released.

        The outcome is None for a battle that was ended without a result. Whatever this puts in
        a seat's `report` is saved. Unless a mode settles the battle in its own way, the winner
        gets the experience that the world gives for a match.
        """
        if outcome:
            pay_winner(battle, outcome)

    def result_context(self, battle: Battle, seat: Seat) -> dict[str, Any]:
        return {"report": seat.report}

    def spectator_context(self, battle: Battle) -> dict[str, Any]:
        """If there is any, spectators get `result_template` too, and not the plain card."""
        return {}

    def aftermath(self, battle: Battle) -> str:
        """A mark of what may yet change a finished battle's card, which is then sent again."""
        return ""

    def sequel(self, battle: Battle) -> str | None:
        """The id of the battle that follows a finished one, as the next game of a match does."""
        return None

    def admits(self, battle: Battle, account: Account | None) -> bool:
        """Whether someone who did not play in a private battle may see it all the same."""
        return False

    def withholds_review(self, battle: Battle) -> str:
        """Why a finished battle's review must wait, as for the rest of its event. Empty if not."""
        return ""


MODES: dict[str, BattleMode] = {}


def offers_review(battle: Battle) -> bool:
    """Whether a finished battle's screens lead its players to the review."""
    return not battle.settings.wild and not MODES[battle.mode].withholds_review(battle)


def offers_play_from(battle: Battle) -> bool:
    return offers_review(battle) and MODES[battle.mode].can_be_taken_over


def register(mode: type[BattleMode]) -> type[BattleMode]:
    MODES[mode.key] = mode()
    return mode
