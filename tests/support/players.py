"""Trainers and battles for tests."""

from concurrent.futures import ThreadPoolExecutor
from random import Random
from threading import Barrier

from django.conf import settings
from django.db import connection
from django.test import Client

from battles.lobby.matchmaking.matches import Match
from battles.models import Battle
from battles.models.settings import BattleSettings
from battles.session.start import Participant, start_battle
from battles.session.viewer_state import ViewerState
from common.errors import RefusedError
from tests.support.runtime import choose
from trainers.collection.starters import start_trainer, starters_of
from trainers.models import Account
from trainers.worlds import OWNERSHIP_RULES

PASSWORD = "tall grass 151"


def make_trainer(name="Red", *starters, world="gen3"):
    if not Account.objects.filter(username=name).exists():
        Account.objects.create_user(name, PASSWORD, world=world)
    first = [species.slug for species in starters_of(world)[: OWNERSHIP_RULES[world].starter_count]]
    return start_trainer(world=world, name=name, starters=starters or first, random=Random(1))


def client_of(trainer):
    client = Client()
    client.force_login(trainer.account)
    return client


def session_of(trainer):
    return client_of(trainer).cookies[settings.SESSION_COOKIE_NAME].value


def pokemon(species, *moves, **fields):
    return {"species": species, "moves": list(moves), "level": 50, **fields}


def duel(first, second, teams=None, **changes):
    """A Gen 3 battle between two trainers, with any teams."""
    teams = teams or [
        [pokemon("machamp", "crosschop", "leer")],
        [pokemon("snorlax", "tackle", "growl")],
    ]
    return start_battle(
        world="gen3",
        mode=Match.key,
        settings=BattleSettings(title="Duel", **changes),
        participants=[
            Participant(name=trainer.name, trainer=trainer, team=team)
            for trainer, team in zip((first, second), teams, strict=True)
        ],
        origin={"picks": ["", ""], "bag": False},
        seed="tests",
    )


def latest(battle):
    return Battle.objects.get(pk=battle.pk)


def answer(battle, side, choice):
    choose(battle.pk, side=side, decision=latest(battle).decision, choice=choice)


def play_out(battle):
    """Every person takes their first choice until the battle ends."""
    while not (battle := latest(battle)).finished:
        side = battle.awaited[0]
        answer(battle, side, ViewerState.of(battle, side).view.choices[0])
    return battle


def at_once(*actions):
    """Runs each in its own thread and connection, and returns its result or its refusal."""
    ready = Barrier(len(actions))

    def attempt(action):
        ready.wait()
        try:
            return action()
        except RefusedError as refusal:
            return refusal
        finally:
            connection.close()

    with ThreadPoolExecutor(len(actions)) as threads:
        return list(threads.map(attempt, actions))
