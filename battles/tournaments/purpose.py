"""How the end of a battle reaches its event."""

from contextlib import suppress
from typing import Any

from battles.engine.contract import Outcome
from battles.models import Battle, Seat
from battles.purposes import Purpose, register
from battles.tournaments import games, matches
from battles.tournaments.changes import changing
from battles.tournaments.models import Tournament
from battles.tournaments.outcomes import outcome_of
from trainers.errors import RefusedError


@register
class TournamentGame(Purpose):
    key = games.PURPOSE
    result_template = "tournaments/result.html"

    def finish(self, battle: Battle, outcome: Outcome | None) -> None:
        super().finish(battle, outcome)
        # A battle must be able to end even if its event has been deleted.
        with suppress(RefusedError), changing(battle.origin["tournament"]) as tournament:
            matches.close_game(tournament, battle.origin["game"], battle.winner, void=not outcome)

    def result_context(self, battle: Battle, seat: Seat) -> dict[str, Any]:
        return {**super().result_context(battle, seat), **self.spectator_context(battle)}

    def spectator_context(self, battle: Battle) -> dict[str, Any]:
        tournament = _event_of(battle)
        outcome = tournament and outcome_of(tournament, battle.origin["game"])
        return {"tournament": tournament, "outcome": outcome}

    def withholds_review(self, battle: Battle) -> str:
        tournament = _event_of(battle)
        running = tournament and not tournament.over
        return "The review opens once the tournament is over." if running else ""


def _event_of(battle: Battle) -> Tournament | None:
    return Tournament.objects.filter(pk=battle.origin["tournament"]).first()
