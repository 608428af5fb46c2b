"""How the end of a battle reaches its event."""

from contextlib import suppress
from typing import Any

from battles.engine.contract import Outcome
from battles.models import Battle, Seat
from battles.models.battle import ABANDONED
from battles.session.modes import BattleMode, register
from battles.tournaments.models import Game, Match, Tournament
from battles.tournaments.selectors.calls import PlayerMatch
from battles.tournaments.selectors.outcomes import outcome_of, replaced_sides, replacement_of
from battles.tournaments.services import games, matches
from battles.tournaments.services.locking import changing
from common.errors import RefusedError


@register
class TournamentGame(BattleMode):
    key = games.MODE
    result_template = "tournaments/result.html"
    keeps_battles = True

    def finish(self, battle: Battle, outcome: Outcome | None) -> None:
        super().finish(battle, outcome)
        # A battle must be able to end even if its event has been deleted.
        with suppress(RefusedError), changing(battle.origin["tournament"]) as tournament:
            matches.close_game(tournament, battle.origin["game"], battle.winner, void=not outcome)

    def result_context(self, battle: Battle, seat: Seat) -> dict[str, Any]:
        context = super().result_context(battle, seat) | self._match_context(battle, seat.side)
        if context.get("goes_on"):
            context["fixture"] = PlayerMatch(context["tournament"], context["match"], seat.side)
        return context

    def spectator_context(self, battle: Battle) -> dict[str, Any]:
        return self._match_context(battle, None)

    def _match_context(self, battle: Battle, side: int | None) -> dict[str, Any]:
        tournament, game_id = _event_of(battle), battle.origin["game"]
        match = tournament and matches.matches_of(tournament).filter(games=game_id).first()
        if not (tournament and match):
            return {"tournament": tournament}
        replaced = replaced_sides(match, battle.seats) if _is_void(game_id) else []
        stopped = battle.ending == ABANDONED and (replaced or match.corrected or tournament.over)
        waiting = match.state == Match.State.WAITING and not tournament.over
        return {
            "tournament": tournament,
            "match": match,
            "headline": "Stopped by the host" if stopped else "",
            "outcome": replacement_of(match, battle.seats, side)
            if replaced
            else outcome_of(tournament, match, game_id, side),
            "goes_on": waiting and side not in replaced,
        }

    def aftermath(self, battle: Battle) -> str:
        shown = ("first", "second", "state", "ready", "deadline", "winning_side", "corrected")
        match = Match.objects.filter(games=battle.origin["game"])
        return repr(match.values_list(*shown, "tournament__state", "tournament__paused_at").first())

    def sequel(self, battle: Battle) -> str | None:
        game_id = battle.origin["game"]
        voided = Match.objects.filter(games=game_id, games__state=Game.State.VOID).first()
        if voided and replaced_sides(voided, battle.seats):
            return None
        later = Game.objects.filter(match__games=game_id, pk__gt=game_id, battle__isnull=False)
        return later.values_list("battle_id", flat=True).first()

    def withholds_review(self, battle: Battle) -> str:
        tournament = _event_of(battle)
        running = tournament and not tournament.over
        return "The review opens once the tournament is over." if running else ""


def _is_void(game_id: int) -> bool:
    return Game.objects.filter(pk=game_id, state=Game.State.VOID).exists()


def _event_of(battle: Battle) -> Tournament | None:
    return Tournament.objects.filter(pk=battle.origin["tournament"]).first()
