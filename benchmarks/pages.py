"""Pages on a crowded server, and a late turn beside an early one."""

import argparse
import statistics
import time
from collections.abc import Callable
from copy import copy
from functools import partial
from random import Random

from django.db import connection, transaction
from django.test import Client
from django.test.utils import CaptureQueriesContext

from battles.live.battle import LiveBattle
from battles.lobby.matchmaking.matches import Match, start_match
from battles.lobby.models import Format, Rating
from battles.models import Battle, Decision, Seat
from battles.models.settings import BattleSettings
from battles.runtime.context import Runtime
from battles.runtime.presence import Attendance
from battles.session import play
from battles.session.start import Participant, start_battle
from battles.web.pushes import Shown, push_for
from benchmarks.clients import sign_up
from benchmarks.verdict import conclude
from trainers.models import Account, Gen3Details, KnownMove, Pokemon, Trainer

RUNTIME = Runtime()
TRAINERS, BOXED = 10_000, 2_000
ONE_OWN_BATTLE_IN = 20
TRIES = 5


def play_match(slug: str, veteran: Trainer) -> Battle:
    """A rated battle, played to its end by random choices."""
    players = [(veteran, ""), (sign_up(f"Rival {slug}").trainer, "")]
    battle, random = start_match(Format.objects.get(slug=slug), players, rated=True), Random(1)
    while not (battle := Battle.objects.get(pk=battle.pk)).finished:
        side = battle.awaited[0]
        choice = random.choice(battle.ruleset.choices(battle.load_state(), side))
        play.choose(RUNTIME, battle.pk, side=side, decision=battle.decision, choice=choice)
    return battle


@transaction.atomic
def crowd(veteran: Trainer, battle_count: int) -> None:
    """Fills the server with copies of real rows."""
    played = Format.objects.get(slug="random")
    names = [f"trainer{number}" for number in range(TRAINERS)]
    accounts = Account.objects.bulk_create(Account(username=name, name_key=name) for name in names)
    others = Trainer.objects.bulk_create(
        Trainer(world="gen3", account=one, name=one.username, name_key=one.name_key)
        for one in accounts
    )
    Rating.objects.bulk_create(
        Rating(trainer=one, format=played, elo=800 + one.pk % 700) for one in others
    )

    first = play_match("raised", veteran)
    for thousand in range(0, battle_count, 1000):
        battles, seats = [], []
        for number in range(thousand, min(thousand + 1000, battle_count)):
            battles.append(copy(first))
            battles[-1].pk = f"copy{number}"
            for seat in map(copy, first.seats):
                own = seat.side == 0 and number % ONE_OWN_BATTLE_IN == 0
                seat.pk, seat.battle = None, battles[-1]
                seat.trainer = veteran if own else others[(2 * number + seat.side) % TRAINERS]
                seats.append(seat)
        Battle.objects.bulk_create(battles)
        Seat.objects.bulk_create(seats)
    with connection.cursor() as cursor:
        cursor.execute(
            "INSERT INTO battles_decision (battle_id, number, turn, choices, events, view)"
            " SELECT b.id, d.number, d.turn, d.choices, d.events, d.view"
            " FROM battles_battle b, battles_decision d"
            " WHERE b.id LIKE 'copy%%' AND d.battle_id = %s",
            [first.pk],
        )
    print(f"{Battle.objects.count():,} battles, with {Decision.objects.count():,} decisions")

    starter = veteran.pokemon.get()
    box = Pokemon.objects.bulk_create(
        Pokemon(trainer=veteran, species=starter.species, level=5) for _ in range(BOXED)
    )
    Gen3Details.objects.bulk_create(
        Gen3Details(pokemon=one, nature=starter.gen3.nature) for one in box
    )
    move = starter.moves.all()[0].move
    KnownMove.objects.bulk_create(KnownMove(pokemon=one, slot=0, move=move) for one in box)


def milliseconds(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return 1000 * (time.perf_counter() - start)


def long_battle() -> tuple[Battle, list[float]]:
    """519 turns of switches, and the cost of each: played, stored and rendered for both players."""
    team = [{"species": "snorlax", "moves": ["rest"]}] * 2
    sides = [Participant(name=name, team=team) for name in "AB"]
    battle = start_battle(
        world="gen3", mode=Match.key, settings=BattleSettings(title="Long"), participants=sides
    )

    live, shown = LiveBattle.of(battle), [Shown(1), Shown(1)]

    def turn(number: int) -> None:
        nonlocal live
        for side in (0, 1):
            play.choose(
                RUNTIME, battle.pk, side=side, decision=number, choice=f"switch {1 + number % 2}"
            )
        live = live.latest()
        for side in (0, 1):
            fragments, shown[side] = push_for(live, attendance, side, shown[side])
            assert f"Turn {number + 1}" in fragments

    attendance = Attendance.at(battle.pk)
    return battle, [milliseconds(partial(turn, number)) for number in range(1, 520)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--battles", type=int, default=100_000, help="finished ones to store")
    battle_count = parser.parse_args().battles
    veteran = sign_up("Veteran").trainer
    crowd(veteran, battle_count)
    battle, (long, costs) = play_match("random", veteran), long_battle()
    assert veteran.account is not None
    Account.objects.filter(pk=veteran.account.pk).update(is_staff=True, is_superuser=True)
    browser = Client(SERVER_NAME="localhost")
    browser.force_login(veteran.account)
    paths = [
        *("/", "/lobby/", "/lobby/ladder/random/", "/lobby/ladder/random/?page=200"),
        *(f"/trainer/{veteran.pk}/", f"/battle/{battle.pk}/replay/", "/tournaments/"),
        *(f"/battle/{battle.pk}/", f"/battle/{long.pk}/"),
        *("/adventure/advice/", f"/adventure/card/{veteran.pk}/"),
        *("/adventure/", "/shop/", "/deck/", "/deck/box/", "/deck/caught/", "/pokedex/"),
        *("/admin/battles/battle/", "/admin/trainers/trainer/", "/admin/trainers/pokemon/"),
    ]
    times = {}
    for path in paths:
        with CaptureQueriesContext(connection) as queries:
            status = browser.get(path).status_code
        assert status == 200, f"{path} answered {status}"
        count, visit = len(queries), partial(browser.get, path)
        times[path] = statistics.median(milliseconds(visit) for _ in range(TRIES))
        print(f"{times[path]:6.1f} ms {count:3} queries  {path}")
    early, late = statistics.median(costs[4:24]), statistics.median(costs[499:])
    figures = {"slowest_page_ms": max(times.values()), "turn_5_ms": early, "turn_500_ms": late}
    limits = {"slowest_page_ms": 300, "turn_500_ms": 2 * early}
    conclude({name: round(value, 1) for name, value in figures.items()}, at_most=limits)


if __name__ == "__main__":
    main()
