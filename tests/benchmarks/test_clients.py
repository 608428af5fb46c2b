"""The benchmarks read pushed markup, so a change of template can stall them and bend a figure."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from battles.lobby.models import Format, RatingChange
from battles.models import Battle
from benchmarks.clients import Browser, sign_up
from benchmarks.tables import Table, Tally


def test_a_table_plays_rated_battles_one_after_another_before_a_spectator(server):
    Format.objects.filter(slug="random").update(team_size=2)
    players = [sign_up(name).at(server.url) for name in ("Red", "Blue")]
    table, tally = Table(players, [Browser("", "", server.url)]), Tally()

    async def play():
        tally.begun.set()
        game = asyncio.create_task(table.play_on(tally, thought=(0, 0)))
        while tally.battles < 2 and not game.done():
            await asyncio.sleep(0.001)
        game.result() if game.done() else game.cancel()

    # On its own thread: once a browser test has run, Playwright owns this one's event loop.
    with ThreadPoolExecutor() as pool:
        pool.submit(asyncio.run, play()).result()

    ended = Battle.objects.exclude(finished=None)
    assert (ended.count(), RatingChange.objects.count()) == (2, 4)
    assert tally.turns == sum(battle.turn - 1 for battle in ended)
