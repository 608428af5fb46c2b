"""Events for tests."""

from battles.lobby.listings import inbox_of
from battles.lobby.models import Format
from battles.session import play
from battles.tournaments.models import Match, Tournament
from battles.tournaments.selectors.board import Board
from battles.tournaments.services import entering, games, hosting, matches
from tests.support.players import make_trainer
from tests.support.runtime import choose, run_event_jobs
from tests.support.teams import RENTAL

READY_SECONDS = 180
NAMES = ["Ash", "Brock", "Cilan", "Dawn", "Erika", "Falkner", "Gary", "Hilda"]


def open_event(kind="knockout", people=4, *, computers=0, format="raised", **settings):
    """Hosted by Oak, who does not play."""
    played = Format.objects.get(slug=format)
    settings = {"name": "Pallet Cup", "seed": "tests", **settings}
    event = hosting.create(make_trainer("Oak", world=played.world), played, kind=kind, **settings)
    team = RENTAL if played.team_source == "built" else ""
    for name in NAMES[:people]:
        entering.join(event, make_trainer(name, world=played.world), team=team)
    if computers:
        entering.add_computers(event, level="easy", count=computers)
    return event


def running_event(*args, **settings):
    event = open_event(*args, **settings)
    hosting.start(event)
    run_event_jobs(event)
    return event


def tables(event, number=None):
    """The matches of a round: by default, of the latest."""
    number = number or Tournament.objects.get(pk=event.pk).round
    return list(matches.matches_of(event).filter(round=number))


def fresh(match):
    return Match.objects.get(pk=match.pk)


def sit_down(match):
    """Both players press Ready. Gives the battle."""
    return [games.ready(player) for player in match.opponents if not player.computer][-1]


def win_game(match, side):
    battle = sit_down(match)
    choose(battle.pk, side=1 - side, decision=0, choice=play.FORFEIT)
    return battle


def draw_game(match):
    with play.refereed(sit_down(match).pk) as referee:
        referee.stop([0, 1], "timeout")


def play_round(event):
    """The first-named player wins at every table."""
    for match in tables(event):
        while not fresh(match).done:
            win_game(match, 0)
    run_event_jobs(event)


def points(event):
    return {row.player: row.points for row in Board(event).standings}


def log_of(event):
    return [line.text for line in Board(event).log]


def calls_to(player):
    return [call.subject for call in inbox_of(player.trainer.account).calls]
