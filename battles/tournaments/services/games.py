"""Where an event meets its battles. Call these with no lock held."""

from contextlib import suppress

from django.db import transaction
from django.db.models import QuerySet
from msgspec.structs import replace

from battles.models import Battle
from battles.session import play
from battles.session.start import Participant, start_battle
from battles.tournaments.models import Game, Match, Player, Tournament
from battles.tournaments.services import matches
from battles.tournaments.services.locking import changing, log, refuse_if_over
from common.errors import RefusedError
from trainers.locking import battle_of, lock_for_battle
from trainers.models import Trainer

MODE = "tournament"


def ready(player: Player, *, match_id: int | None = None) -> Battle | None:
    """Presses Ready, and returns the battle if it is now on.

    `match_id` names the match that the button was for, so that a stale one changes nothing.
    """
    with changing(player.tournament_id) as tournament:
        refuse_if_over(tournament)
        match = matches.unfinished(tournament).filter(matches.involving(player)).first()
        if match is None or match_id not in (None, match.pk):
            raise RefusedError("That match is no longer waiting for you.")
        if match.state == Match.State.WAITING:
            if player.trainer and battle_of(player.trainer):
                raise RefusedError("Finish your other battle first, then press Ready.")
            match.ready[match.players.index(player)] = True
            matches.save(match)
    start_game(match)
    game = match.games.filter(state=Game.State.RUNNING).select_related("battle").first()
    return game.battle if game else None


def start_game(seen: Match) -> None:
    """Starts a match's next game, if it is still wanted and both players are ready and free."""
    if seen.state != Match.State.WAITING or not all(seen.ready):
        return
    trainers = Trainer.objects.filter(pk__in=[player.trainer_id or 0 for player in seen.opponents])
    with suppress(RefusedError), transaction.atomic():
        lock_for_battle(*trainers)
        with changing(seen.tournament_id, wake=False) as tournament:
            match = matches.unfinished(tournament).filter(pk=seen.pk).first()
            if not (
                tournament.under_way
                and match
                and (match.state, match.ready, match.players)
                == (seen.state, seen.ready, seen.players)
            ):
                raise RefusedError("That game is no longer wanted.")
            match.state, match.deadline = Match.State.PLAYING, None
            matches.save(match)
            _open_battle(tournament, match)


def _open_battle(tournament: Tournament, match: Match) -> None:
    earlier = list(match.games.all())
    game = match.games.create()
    title = f"{tournament.name}: {tournament.round_name()}"
    if tournament.best_of > 1:
        # In front, where a phone does not cut it off.
        title = f"Game {1 + sum(one.state == Game.State.COUNTED for one in earlier)} · {title}"
    settings = tournament.rules.settings(
        timed=tournament.online, private=tournament.venue == Tournament.Venue.REHEARSAL
    )
    try:
        battle = start_battle(
            world=tournament.world,
            mode=MODE,
            settings=replace(settings, title=title),
            participants=[
                Participant(
                    name=one.name, team=one.team, trainer=one.trainer, computer=one.computer
                )
                for one in match.opponents
            ],
            origin={"tournament": tournament.pk, "game": game.pk},
            snapshot=tournament.snapshot_id,
            seed=f"{tournament.seed}/{match.round}/{match.table}/{len(earlier)}",
        )
    except RefusedError as refusal:
        # Trying again would fail again, and the event must go on.
        log(tournament, f"{match} counts as a drawn game. {refusal}")
        matches.close_game(tournament, game.pk, None, void=False)
    else:
        Game.objects.filter(pk=game.pk).update(battle=battle)


def live_games(code: str) -> QuerySet[Game]:
    """The games whose battles are still running, whether or not they still count."""
    return Game.objects.filter(match__tournament=code, battle__isnull=False, battle__finished=None)


def align_battles(code: str) -> None:
    """Ends the battles that no longer count, and stops or starts the clocks of the rest."""
    live = live_games(code).select_related("match__tournament", "battle").defer("battle__state")
    for game in live:
        battle, match = game.battle, game.match
        assert battle is not None
        # A battle may end by itself at any moment, and then there is nothing left to do.
        with suppress(RefusedError):
            if game.state == Game.State.VOID:
                _end(battle, match)
            elif battle.clock and battle.clock.paused != match.tournament.paused:
                with play.refereed(battle.pk) as referee:
                    referee.pause_clock(Tournament.objects.get(pk=code).paused)


def _end(battle: Battle, match: Match) -> None:
    if match.ending == Match.Ending.DROPPED and match.winning_side is not None:
        loser = 1 - match.winning_side
        play.forfeit(battle.pk, loser)
    else:
        play.abandon(battle.pk)


def add_to_clock(battle_id: str, seconds: int) -> None:
    with suppress(RefusedError), play.refereed(battle_id) as referee:
        referee.add_time(seconds)
