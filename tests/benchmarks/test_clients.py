"""The benchmarks read pushed markup, so a change of template can stall them and bend a figure."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack

from battles.lobby.models import Format
from battles.models import Battle
from benchmarks.tables import Table, Tally


def test_a_table_plays_through_its_replacements_to_the_end(server):
    Format.objects.filter(slug="random").update(team_size=2)
    table, tally = Table("Table"), Tally()

    async def play():
        async with AsyncExitStack() as sockets:
            await table.sit(server.url, sockets)
            await table.play(tally, thought=(0, 0))

    # On its own thread: once a browser test has run, Playwright owns this one's event loop.
    with ThreadPoolExecutor() as pool:
        pool.submit(asyncio.run, play()).result()

    battle = Battle.objects.get()
    assert battle.finished
    assert tally.turns == battle.turn - 1
