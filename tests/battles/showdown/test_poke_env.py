"""Unmodified poke-env players, which check every request against the log that they have read."""

import asyncio
import re
import subprocess
import sys

import pytest
from django.conf import settings
from playwright.sync_api import expect
from poke_env.player import DoubleBattleOrder, MaxBasePowerPlayer

from battles.lobby.models import Format, Rating
from battles.models import Battle
from battles.tournaments.models import Tournament
from battles.tournaments.services import entering, hosting
from tests.support.bots import BareBot, in_background, poke_env_players
from tests.support.browsers import fight
from tests.support.databases import ROOT
from tests.support.players import make_trainer
from tests.support.servers import wait_until
from trainers.accounts import bots

SERVE_OPTIONS = ["--open-bots"]
OU_TEAMS = re.split(r"===.*===", (settings.FIXTURES_DIR / "teams/ou_practice.txt").read_text())[1:]


@pytest.fixture
def make(server):
    with poke_env_players(server) as maker:
        yield maker


def finish(player, *coroutines):
    async def together():
        await asyncio.gather(*coroutines)

    in_background(player, together()).result(90)


def test_several_challenges_at_once(make):
    one, two = (make(name, max_concurrent_battles=4) for name in ("Bot One", "Bot Two"))
    finish(one, one.battle_against(two, n_battles=4))
    assert one.n_won_battles == Battle.objects.filter(winner=0).count() == two.n_lost_battles
    assert one.n_finished_battles == 4
    first_end = Battle.objects.earliest("finished").finished
    assert Battle.objects.filter(started__lt=first_end).count() > 1


def test_double_battles(make):
    options = {"battle_format": "gen3randomdoublesbattle", "max_concurrent_battles": 3}
    one, two = (make(name, **options) for name in ("Bot One", "Bot Two"))
    finish(one, one.battle_against(two, n_battles=3))
    assert [each.settings.doubles for each in Battle.objects.exclude(finished=None)] == [True] * 3


def test_a_bot_plays_on_after_transforming_into_its_partner(make):
    class Copycat(MaxBasePowerPlayer):
        def choose_move(self, battle):
            if battle.turn > 1:
                return super().choose_move(battle)
            (transform,), (attack,) = battle.available_moves
            return DoubleBattleOrder(
                self.create_order(transform, move_target=-2),
                self.create_order(attack, move_target=1),
            )

    options = {
        "team": "Ditto\n- Transform\n\nUnown\nLevel: 30\n- Hidden Power",
        "battle_format": "gen3doublesou",
        "strict_battle_tracking": False,
    }
    one, two = (make(name, kind=Copycat, **options) for name in ("Bot One", "Bot Two"))
    finish(one, one.battle_against(two, n_battles=1))
    (played,) = one.battles.values()
    lines = list(map("|".join, played._replay_data))
    assert "|-transform|p1a: Ditto|p1b: Unown" in lines
    assert any(line.startswith("|move|p1a: Ditto|Hidden Power") for line in lines)
    assert played.finished


def test_the_ladder_with_tokens_and_ou_teams(make):
    owner = make_trainer("Bill").account
    one, two = (
        make(
            name,
            bots.create_bot(owner, name)[1],
            kind=MaxBasePowerPlayer,
            battle_format="gen3ou",
            team=team,
        )
        for name, team in zip(("Alpha", "Beta"), OU_TEAMS, strict=False)
    )
    finish(one, one.ladder(2), two.ladder(2))
    assert sum(each.wins + each.losses + each.draws for each in Rating.objects.all()) == 4
    assert {each.settings.format for each in Battle.objects.all()} == {"gen3ou"}


def test_a_bot_plays_a_tournament_and_the_computer(make):
    event = hosting.create(None, Format.objects.get(slug="random"), name="Cup", kind="knockout")
    bot = make("Entrant", kind=MaxBasePowerPlayer, start_timer_on_battle_start=True)
    finish(bot, bot.send_challenges("Computer Easy", 1))
    finish(bot, bot.ps_client.send_message(f"/tour join {event.pk}"))
    assert str(wait_until(event.players.first)) == "Entrant (bot)"
    entering.add_computers(event, level="easy")
    hosting.start(event)
    wait_until(Tournament.objects.filter(state=Tournament.State.FINISHED).exists, 120)
    wait_until(lambda: bot.n_finished_battles == 2)


def test_the_manuals_bot_plays_a_person(server, visit):
    Format.objects.filter(slug="random").update(team_size=2)
    page = visit(server, "/account/", trainer=make_trainer("Red"))
    page.get_by_text("New bot", exact=True).click()
    page.get_by_label("A new bot’s name").fill("Sparky")
    page.get_by_role("button", name="Make a bot").click()
    token = page.get_by_label("Token").input_value()
    example = re.findall(r"```python\n(.*?)```", (ROOT / "docs/bots.md").read_text(), re.S)[0]
    assert len(list(filter(None, example.split("\n")))) <= 10
    script = example.replace("localhost:8000", f"127.0.0.1:{server.port}").replace("TOKEN", token)
    with subprocess.Popen([sys.executable, "-c", script], stderr=subprocess.PIPE, text=True) as bot:
        try:
            page.goto("/lobby/")
            expect(page.locator("#lobby")).to_contain_text("Sparky Bot", timeout=60_000)
            page.get_by_role("link", name="Challenge Sparky").click()
            page.get_by_role("button", name="Send").click()
            expect(page.locator("#status")).to_contain_text("Sparky (bot)")
            fight(page)
            # With two a side, an Explosion now and then makes a draw.
            headline = {0: "You won!", 1: "You lost", None: "A draw"}[Battle.objects.get().winner]
            expect(page.locator("#headline")).to_have_text(headline)
            assert (bot.wait(30), bot.stderr.read()) == (0, "")
        finally:
            bot.kill()


def test_a_new_player_takes_over_a_battle_in_its_third_turn(server, make):
    dropped = BareBot(server, "Phoenix")
    dropped.say("/challenge Computer Random, gen3randombattle")
    while "|turn|3" not in dropped.hear("|request|"):
        dropped.say("/choose default", dropped.room)
    dropped.socket.close()
    bot = make("Phoenix", kind=MaxBasePowerPlayer)
    wait_until(lambda: bot.n_finished_battles == 1, 60)
