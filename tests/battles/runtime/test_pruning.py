from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone

from battles.lobby.matchmaking import challenges
from battles.lobby.models import Challenge, Format
from battles.models import Battle, Decision, Job
from battles.runtime import jobs, pruning
from battles.session import play
from pokedex.models import Revision, Snapshot
from tests.support.players import answer, client_of, duel, make_trainer
from tests.support.runtime import run_due
from tests.support.tournaments import running_event, tables, win_game
from trainers.models import Account, HouseRules

pytestmark = pytest.mark.django_db


def ago(days):
    return timezone.now() - timedelta(days=days)


def test_only_wild_battles_past_the_hosts_age_go(monkeypatch):
    HouseRules.objects.create(wild_log_days=10)
    red, blue = make_trainer(), make_trainer("Blue")

    def fought(computer, days):
        battle = duel(red, blue)
        if days is not None:
            answer(battle, 0, play.FORFEIT)
        battle.seat_set.filter(side=1).update(computer=computer)
        Battle.objects.filter(pk=battle.pk).update(started=ago(99), finished=days and ago(days))
        return battle.pk

    fought("wild", 11), fought("wild", 12), fought("wild", 13)
    kept = {fought("wild", 9), fought("", 50), fought("easy", 50), fought("wild", None)}
    monkeypatch.setattr(pruning, "BATCH", 2)
    assert [pruning.prune(""), pruning.prune("")] == [pruning.PAUSE_SECONDS, pruning.REST_SECONDS]
    assert set(Battle.objects.values_list("pk", flat=True)) == kept
    assert set(Decision.objects.values_list("battle", flat=True)) == kept


def test_the_job_clears_expired_sessions_and_old_challenges_and_comes_round_again():
    red, blue = make_trainer(), make_trainer("Blue")
    played = Format.objects.filter(world="gen3").first()
    client_of(red), challenges.send(red, played)
    Session.objects.update(expire_date=ago(1))
    Challenge.objects.update(created=ago(8))
    session, challenge = client_of(blue).session, challenges.send(blue, played)
    jobs.schedule(pruning.JOB, "")
    run_due()
    assert Session.objects.get().pk == session.session_key
    assert Challenge.objects.get() == challenge
    assert Job.objects.get(kind=pruning.JOB).due >= pruning.REST_SECONDS


def test_a_pruned_guests_tournament_game_with_the_computer_stays():
    (match,) = tables(running_event(people=1, computers=1))
    side = next(side for side, player in enumerate(match.opponents) if player.computer)
    battle, guest = win_game(match, side), match.opponents[1 - side].trainer.account
    Account.objects.filter(pk=guest.pk).update(is_guest=True, last_login=ago(99))
    pruning.prune("")
    assert not Account.objects.filter(pk=guest.pk).exists()
    assert Battle.objects.get() == battle


def test_a_snapshot_goes_only_when_old_and_nothing_points_at_it():
    _, fought_on = (Snapshot.of("gen3", {name: {}}) for name in ("spare", "fought on"))
    duel(make_trainer(), make_trainer("Blue"))
    Battle.objects.update(snapshot=fought_on)
    Snapshot.objects.update(created=ago(8))
    previewed = Snapshot.of("gen3", {"previewed": {}})
    pruning.prune("")
    in_use = {each for pair in Revision.objects.values_list("current", "shipped") for each in pair}
    assert set(Snapshot.objects.values_list("pk", flat=True)) == {
        *in_use,
        fought_on.pk,
        previewed.pk,
    }
