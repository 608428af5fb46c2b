"""Battles with computer players in them."""

from battles.lobby.practice import Practice
from battles.starting import Contender, start_battle
from battles.terms import Terms
from tests.support.players import pokemon

TEAMS = [
    [pokemon("machamp", "crosschop", "leer"), pokemon("starmie", "surf", "recover")],
    [pokemon("snorlax", "bodyslam", "growl"), pokemon("jolteon", "thunderbolt", "growl")],
]


def against(trainer, level, teams=TEAMS, seed="tests", **terms):
    person = Contender(name=trainer.name, trainer=trainer, team=teams[0])
    return _start([person, _computer(level, teams[1])], seed, terms, trainer.world)


def between(first, second, teams=TEAMS, seed="tests"):
    return _start([_computer(first, teams[0]), _computer(second, teams[1])], seed, {}, "gen3")


def _computer(level, team):
    return Contender(name=level.capitalize(), computer=level, team=team)


def _start(contenders, seed, terms, world):
    return start_battle(
        world=world,
        purpose=Practice.key,
        terms=Terms(title="Practice", **terms),
        contenders=contenders,
        origin={"team": ""},
        seed=seed,
    )
