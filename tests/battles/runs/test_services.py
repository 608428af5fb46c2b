from datetime import timedelta
from functools import partial

import pytest
from django.utils import timezone
from msgspec.structs import replace

from battles.models import Battle
from battles.review.practice.play_from import first_decision_of
from battles.runs import records, services
from battles.runs.models import Day, Run
from battles.runtime import pruning
from battles.session import play
from battles.session.account_removal import ban, delete_account
from common.errors import RefusedError
from pokedex.models import Perk, Species
from tests.support.players import answer, at_once, client_of, make_trainer
from tests.support.runs import GIANT, drafted, fight_out, fresh, play_to_the_end, staged, step
from trainers.saves import check_save, load_save, write_save
from trainers.saves.writing import save_of


@pytest.fixture
def red(db):
    return make_trainer("Red")


@pytest.fixture
def days_pass(monkeypatch):
    def advance(days):
        later = timezone.now() + timedelta(days=days)
        monkeypatch.setattr(timezone, "now", lambda: later)

    return advance


def test_a_cleared_run_opens_a_rank_and_leaves_the_adventure_as_it_was(red):
    before = save_of(red)
    with pytest.raises(RefusedError, match="ranks go up to 1"):
        services.start_free(red, rank=2)
    tireless = {"party": [GIANT] * 3, "perks": ["smellingbottle", "secondwind"]}
    run = play_to_the_end(staged(services.start_free(red, seed="a"), **tireless))
    assert run.cleared
    assert 15 <= run.fights.count() <= 25
    assert run.fights.get(floor=7).battle.seats[1].computer == "hard"
    assert services.start_free(red, rank=2).state.rank == 2
    red.refresh_from_db()
    assert replace(save_of(red), saved=before.saved) == before
    card = client_of(red).get(f"/adventure/card/{red.pk}/")
    assert "All the Way" in [each.name for each in card.context["earned"]]
    assert run.get_absolute_url() in card.text


def test_everyone_gets_one_attempt_at_the_same_day_with_the_same_data(red, days_pass):
    first = services.start_daily(red)
    Species.objects.filter(world="gen3").update(name="Edited")
    second = services.start_daily(make_trainer("Blue"))
    assert (second.state, second.snapshot_id) == (first.state, first.snapshot_id)
    step(first, "give up")
    assert services.start_daily(red) == first
    days_pass(1)
    tomorrow = services.start_daily(red)
    assert tomorrow.state.seed != first.state.seed
    assert tomorrow.dex.species["mew"].name == "Edited"


def test_the_day_is_the_servers(red, settings, monkeypatch):
    settings.TIME_ZONE = "Pacific/Auckland"
    evening = timezone.now().replace(2030, 1, 1, 20)
    monkeypatch.setattr(timezone, "now", lambda: evening)
    assert str(services.start_daily(red).day_id) == "2030-01-02"


def test_a_run_keeps_a_perk_that_the_host_deletes(red):
    run = staged(services.start_free(red), "wild", "zubat", perks=["woollysocks"])
    Perk.objects.filter(slug="woollysocks").delete()
    assert step(run, "go 0").load_state().actives[1].status == "par"


def test_a_free_run_is_its_seed_however_that_is_typed(red):
    first = services.start_free(red, seed="  Tall   GRASS ")
    assert services.start_free(make_trainer("Blue"), seed="tall grass").state == first.state
    with pytest.raises(RefusedError, match="have a free run going"):
        services.start_free(red)
    for seed in ("x" * 41, "a\0b"):
        with pytest.raises(RefusedError, match="at most 40"):
            services.start_free(red, seed=seed)
    assert not records.board_of(timezone.localdate())


def test_a_stale_step_anothers_run_and_a_loaded_save_change_nothing(red):
    save, run = write_save(red), services.start_daily(red)
    step(run, "take 1")
    taken = fresh(run).state
    for trainer, number, choice in [
        (red, 0, "take 0"),
        (red, 1, "go 0"),
        (make_trainer("Blue"), 1, "take 0"),
    ]:
        with pytest.raises(RefusedError):
            services.take_step(trainer, run.pk, step=number, choice=choice)
    load_save(red, check_save(save.encode()))
    assert services.start_daily(red).state == taken


def test_taps_at_once_start_one_run_and_pay_once(committed):
    red = make_trainer("Red")
    assert len({run.pk for run in at_once(*[partial(services.start_daily, red)] * 3)}) == 1
    run = staged(Run.objects.get(), "event", "thelostsatchel")
    step(run, "go 0")
    take = partial(services.take_step, red, run.pk, step=1, choice="answer 1")
    assert sum(isinstance(each, Run) for each in at_once(take, take, take)) == 1
    assert fresh(run).state.coins == 100


def test_a_battle_that_is_abandoned_is_fought_again_with_the_same_luck(red):
    run = drafted(services.start_daily(red))
    first = step(run, "go 0")
    with pytest.raises(RefusedError, match="in a battle"):
        step(run, "give up")
    play.abandon(first.pk)
    second = step(run, "fight")
    assert (second.seed, second.state) == (first.seed, first.state)
    answer(second, 0, play.FORFEIT)
    assert fresh(run).state.phase == "lost"


def test_a_step_into_a_battle_is_refused_whole_during_another(red):
    daily, free = drafted(services.start_daily(red)), drafted(services.start_free(red))
    step(daily, "go 0")
    with pytest.raises(RefusedError, match="already in a battle"):
        step(free, "go 0")
    assert fresh(free).state == free.state


def test_todays_secrets_are_kept_from_whoever_has_yet_to_finish(red, client, days_pass):
    blue, run = make_trainer("Blue"), staged(services.start_daily(red), "trainer", "water")
    battle = fight_out(step(run, "go 0"))
    step(run, "give up")
    replay, seed = f"/battle/{battle.pk}/replay/", Day.objects.get().seed
    pages = ["/runs/", "/runs/board/", f"/adventure/card/{red.pk}/", run.get_absolute_url()]

    def seen_by(visitor):
        texts = [visitor.get(page, follow=True).text for page in pages]
        shown = {"mewtwo" in text for text in texts} | {visitor.get(replay).status_code == 200}
        return shown, any(seed in text for text in texts)

    own = services.start_daily(blue)
    assert seen_by(client) == seen_by(client_of(blue)) == ({False}, False)
    step(own, "give up")
    assert seen_by(client_of(blue)) == seen_by(client_of(red)) == ({True}, False)
    days_pass(1)
    board = client.get("/runs/board/", {"day": run.day_id}).text
    assert "mewtwo" in board
    assert seed in board
    assert client.get(replay).status_code == 200
    with pytest.raises(RefusedError, match="can’t be played again"):
        first_decision_of(battle, 1)


def test_the_board_goes_by_score_and_closes_with_its_day(red, days_pass):
    blue, banned = make_trainer("Blue"), make_trainer("Grunt")
    runs = [staged(services.start_daily(each), "trainer", "water") for each in (red, blue, banned)]
    fight_out(step(runs[1], "go 0"))
    ban(banned.account)
    days_pass(1)
    fight_out(step(runs[0], "go 0"))
    board = records.board_of(runs[0].day_id)
    assert [(each.trainer, each.score) for each in board] == [(blue, 150), (red, 0)]
    assert fresh(runs[0]).state.score == 150


def test_a_streak_lasts_through_the_next_day(red, days_pass):
    streaks = []
    for gap, plays in [(0, True), (1, True), (1, False), (1, False), (0, True)]:
        days_pass(gap)
        if plays:
            services.start_daily(red)
        streaks.append(records.record_of(red).streak)
    assert (streaks, records.record_of(red).best_streak) == ([1, 2, 2, 0, 1], 2)


def test_runs_and_their_battles_go_with_a_deleted_account(red):
    step(drafted(services.start_daily(red)), "go 0")
    delete_account(red.account)
    pruning.prune()
    assert not Run.objects.exists()
    assert not Battle.objects.exists()


def test_a_visitor_starts_todays_run_as_a_guest(db, client):
    page = client.post("/play/", {"starter": "squirtle", "run": "daily"}, follow=True)
    assert "Draft 3 Pokémon" in page.text
    assert Run.objects.get().trainer.is_guest


def test_a_seed_stays_text_and_survives_a_refusal(red):
    visitor, seed = client_of(red), '<b id="x">'
    refused = visitor.post("/runs/free/", {"seed": seed, "rank": "3"}, follow=True)
    assert 'value="&lt;b id=&quot;x&quot;&gt;"' in refused.text
    visitor.post("/runs/free/", {"seed": seed, "rank": "1"})
    step(run := Run.objects.get(), "give up")
    assert all(seed not in visitor.get(page).text for page in ("/runs/", run.get_absolute_url()))


def test_a_friends_link_starts_a_newcomer_on_its_seed_and_not_on_the_day(db, client):
    page = client.get("/runs/", {"seed": "tall grass"}).text
    assert page.index('name="run" value="free"') < page.index('name="run" value="daily"')
    client.post("/play/", {"starter": "squirtle", "run": "free", "seed": "tall grass"})
    assert [(each.day, each.state.seed) for each in Run.objects.all()] == [(None, "tall grass")]


def test_a_runs_battles_warn_of_a_forfeit_and_stay_off_the_cards_count(red):
    battle = step(staged(services.start_daily(red), "trainer", "water"), "go 0")
    assert "today has no second attempt" in client_of(red).get(battle.get_absolute_url()).text
    fight_out(battle)
    assert client_of(red).get(f"/adventure/card/{red.pk}/").context["career"].wins == 0
