"""Battles with computer players in them."""

from battles.lobby.practice import Practice
from battles.models.settings import BattleSettings
from battles.session.start import Participant, start_battle
from tests.support.players import pokemon

TEAMS = [
    [pokemon("machamp", "crosschop", "leer"), pokemon("starmie", "surf", "recover")],
    [pokemon("snorlax", "bodyslam", "growl"), pokemon("jolteon", "thunderbolt", "growl")],
]


def against(trainer, level, teams=TEAMS, seed="tests", **settings):
    person = Participant(name=trainer.name, trainer=trainer, team=teams[0])
    return _start([person, _computer(level, teams[1])], seed, settings, trainer.world)


def between(first, second, teams=TEAMS, seed="tests"):
    return _start([_computer(first, teams[0]), _computer(second, teams[1])], seed, {}, "gen3")


def _computer(level, team):
    return Participant(name=level.capitalize(), computer=level, team=team)


def _start(participants, seed, settings, world):
    return start_battle(
        world=world,
        mode=Practice.key,
        settings=BattleSettings(title="Practice", **settings),
        participants=participants,
        origin={"team": ""},
        seed=seed,
    )
