from types import SimpleNamespace

import pytest

from common import throttles
from common.errors import RefusedError


@pytest.fixture
def clock(monkeypatch, settings):
    settings.LIMITS = {"tries": 3}
    clock = SimpleNamespace(now=1000.0, monotonic=lambda: clock.now)
    monkeypatch.setattr(throttles, "time", clock)
    return clock


def allowed(throttle, key="key", tries=100):
    for count in range(tries):
        try:
            throttle.spend(key)
        except RefusedError:
            return count
    return tries


def test_a_burst_then_a_steady_pace_that_refusals_do_not_slow(clock):
    throttle = throttles.Throttle("tries", 30, "Slow down.")
    assert allowed(throttle) == 3
    for _ in range(50):
        with pytest.raises(RefusedError, match=r"Slow down\. Try again in 10 seconds\."):
            throttle.spend("key")
    assert allowed(throttle, "another") == 3
    clock.now += 10
    assert allowed(throttle) == 1
    clock.now += 10_000
    assert allowed(throttle) == 3
    throttle.refund("key")
    assert allowed(throttle) == 1


def test_a_limit_that_is_not_set_allows_everything(clock):
    assert allowed(throttles.Throttle("unset", 30, "")) == 100


def test_the_oldest_keys_are_forgotten(clock, monkeypatch):
    monkeypatch.setattr(throttles, "MOST_REMEMBERED", 2)
    throttle = throttles.Throttle("tries", 30, "")
    assert [allowed(throttle, key) for key in "abcca"] == [3, 3, 3, 0, 3]


@pytest.mark.parametrize(
    ("address", "key"),
    [
        ("192.0.2.7", "192.0.2.7"),
        ("::ffff:192.0.2.7", "192.0.2.7"),
        ("2001:db8:1:2:3:4:5:6", "2001:db8:1:2::/64"),
        ("fe80::1%eth0", "fe80::/64"),
        ("", ""),
    ],
)
def test_what_counts_as_one_address(address, key):
    assert throttles.address_key(address) == key
