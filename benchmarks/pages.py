"""Pages on a crowded server, and a late turn beside an early one."""

import json
import statistics
import time
from collections.abc import Callable
from copy import copy
from functools import partial

from django.db import connection, transaction
from django.test import Client
from django.test.utils import CaptureQueriesContext

from battles import play
from battles.lobby.matches import Match, start_match
from battles.lobby.models import Format, Rating
from battles.models import Battle, Seat
from battles.starting import Contender, start_battle
from battles.terms import Terms
from benchmarks.clients import sign_up
from trainers.models import Account, Gen3Details, KnownMove, Pokemon, Trainer

TRAINERS, BATTLES, OWN_BATTLES, BOXED = 10_000, 100_000, 5_000, 2_000
TRIES = 5


@transaction.atomic
def crowd(veteran: Trainer) -> Battle:
    """Fills the server with copies of real rows. Returns the battle that was copied."""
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

    first = start_match(played, [(veteran, ""), (sign_up("Rival").trainer, "")], rated=True)
    play.choose(first.pk, side=1, decision=1, choice=play.FORFEIT)
    first = Battle.objects.get(pk=first.pk)
    for thousand in range(0, BATTLES, 1000):
        battles, seats = [], []
        for number in range(thousand, thousand + 1000):
            battles.append(copy(first))
            battles[-1].pk = f"copy{number}"
            for seat in map(copy, first.seats):
                own = seat.side == 0 and number % (BATTLES // OWN_BATTLES) == 0
                seat.pk, seat.battle = None, battles[-1]
                seat.trainer = veteran if own else others[(2 * number + seat.side) % TRAINERS]
                seats.append(seat)
        Battle.objects.bulk_create(battles)
        Seat.objects.bulk_create(seats)

    starter = veteran.pokemon.get()
    box = Pokemon.objects.bulk_create(
        Pokemon(trainer=veteran, species=starter.species, level=5) for _ in range(BOXED)
    )
    Gen3Details.objects.bulk_create(
        Gen3Details(pokemon=one, nature=starter.gen3.nature) for one in box
    )
    move = starter.moves.all()[0].move
    KnownMove.objects.bulk_create(KnownMove(pokemon=one, slot=0, move=move) for one in box)
    return first


def milliseconds(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return 1000 * (time.perf_counter() - start)


def turn_costs() -> tuple[float, float]:
    """The median cost of turns 5 to 24 and of turns 500 to 519, in one battle of switches."""
    team = [{"species": "snorlax", "moves": ["rest"]}] * 2
    sides = [Contender(name=name, team=team) for name in "AB"]
    battle = start_battle(
        world="gen3", purpose=Match.key, terms=Terms(title="Long"), contenders=sides
    )

    def turn(number: int) -> None:
        for side in (0, 1):
            play.choose(battle.pk, side=side, decision=number, choice=f"switch {1 + number % 2}")

    costs = [milliseconds(partial(turn, number)) for number in range(1, 520)]
    return statistics.median(costs[4:24]), statistics.median(costs[499:])


def main() -> None:
    veteran = sign_up("Veteran").trainer
    battle = crowd(veteran)
    assert veteran.account is not None
    Account.objects.filter(pk=veteran.account.pk).update(is_staff=True, is_superuser=True)
    browser = Client(SERVER_NAME="localhost")
    browser.force_login(veteran.account)
    paths = [
        *("/", "/lobby/", "/lobby/ladder/random/", "/lobby/ladder/random/?page=200"),
        *(f"/trainer/{veteran.pk}/", f"/battle/{battle.pk}/replay/", "/tournaments/"),
        *("/adventure/", "/shop/", "/deck/", "/deck/box/", "/deck/caught/", "/pokedex/"),
        *("/admin/battles/battle/", "/admin/trainers/trainer/", "/admin/trainers/pokemon/"),
    ]
    times = {}
    for path in paths:
        with CaptureQueriesContext(connection) as queries:
            status = browser.get(path, follow=True).status_code
        assert status == 200, f"{path} answered {status}"
        count, visit = len(queries), partial(browser.get, path, follow=True)
        times[path] = statistics.median(milliseconds(visit) for _ in range(TRIES))
        print(f"{times[path]:6.1f} ms {count:3} queries  {path}")
    early, late = turn_costs()
    figures = {"slowest_page_ms": max(times.values()), "turn_5_ms": early, "turn_500_ms": late}
    print(json.dumps({name: round(value, 1) for name, value in figures.items()}))


if __name__ == "__main__":
    main()
