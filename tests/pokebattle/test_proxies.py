from ipaddress import ip_network

import pytest

from pokebattle.hosting.proxies import as_the_client_sent_it


def seen(peer, kind="http", **headers):
    lines = [(f"x-forwarded-{name}".encode(), value.encode()) for name, value in headers.items()]
    scope = as_the_client_sent_it({"type": kind, "client": [peer, 1], "headers": lines})
    return scope["client"][0], scope["scheme"]


def test_no_proxy_is_believed_unless_named():
    assert seen("127.0.0.1", proto="https", **{"for": "192.0.2.1"}) == ("127.0.0.1", "http")


@pytest.mark.parametrize(
    ("peer", "forwarded", "client"),
    [
        ("10.0.0.1", "192.0.2.1", "192.0.2.1"),
        ("10.0.0.1", "198.51.100.6, 192.0.2.1", "192.0.2.1"),
        ("10.0.0.1", "10.0.0.3, 192.0.2.1, 10.0.0.2", "192.0.2.1"),
        ("10.0.0.1", "192.0.2.1, nonsense", "nonsense"),
        ("192.0.2.1", "198.51.100.6", "192.0.2.1"),
    ],
)
def test_the_client_is_the_last_address_that_is_not_a_proxy(settings, peer, forwarded, client):
    settings.PROXIES = [ip_network("10.0.0.0/8")]
    assert seen(peer, **{"for": forwarded})[0] == client


def test_under_https_only_a_proxy_can_say_that_a_request_was_plain(settings):
    settings.HTTPS, settings.PROXIES = True, [ip_network("10.0.0.1")]
    assert seen("10.0.0.1", proto="http")[1] == "http"
    assert seen("10.0.0.1", proto="http, https")[1] == "https"
    assert seen("192.0.2.1", proto="http")[1] == "https"
    assert seen("10.0.0.1", "websocket")[1] == "wss"
