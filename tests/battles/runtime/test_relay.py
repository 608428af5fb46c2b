import asyncio

from battles.runtime import relay
from tests.support.relays import TcpRelay


def test_a_silent_redis_is_noticed_and_every_socket_reads_again(redis, monkeypatch, caplog):
    monkeypatch.setattr(relay, "PATIENCE_SECONDS", 0.3)

    async def fall_silent_and_recover(network):
        heard, ours, theirs = asyncio.Queue(), relay.Relay(network.url), relay.Relay(redis.url)
        listening = ours.keep_listening(
            lambda group, _: heard.put_nowait(group), lambda: heard.put_nowait("all")
        )
        tasks = [asyncio.create_task(each) for each in (listening, theirs.keep_sending())]
        assert await heard.get() == "all"
        network.fall_silent()
        network.recover()
        assert await heard.get() == "all"
        theirs.pass_on("battle.1", None)
        while await heard.get() != "battle.1":
            pass
        assert not any(task.done() for task in tasks)

    with TcpRelay(redis.url) as network:
        asyncio.run(asyncio.wait_for(fall_silent_and_recover(network), 30))
    assert "Redis is away" in caplog.text
