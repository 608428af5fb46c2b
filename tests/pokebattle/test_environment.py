import pytest
from django.core.exceptions import ImproperlyConfigured

from pokebattle.hosting import environment


def limits(name):
    return environment.limits(name, {"a": 1, "b": 2})


def switch(name):
    return environment.switch(name, default=True)


def number(name):
    return environment.number(name, default=7)


@pytest.mark.parametrize(
    ("read", "value", "expected"),
    [
        (switch, "", True),
        (switch, " Off ", False),
        (number, "", 7),
        (environment.hosts, "A.example, .b.example,", ["a.example", ".b.example"]),
        (environment.time_zone, "", "UTC"),
        (limits, "b = 5", {"a": 1, "b": 5}),
        (limits, "off", {}),
        (environment.postgres, "", None),
    ],
)
def test_a_good_value(monkeypatch, read, value, expected):
    monkeypatch.setenv("SETTING", value)
    assert read("SETTING") == expected


@pytest.mark.parametrize(
    ("read", "value"),
    [
        (switch, "ture"),
        *((number, value) for value in ("0", "-1", "1.5", "²", "9" * 5000)),
        (environment.hosts, "https://example.org"),
        (environment.hosts, "example.org:8000"),
        (environment.networks, "nginx"),
        *((environment.time_zone, value) for value in ("Kanto/Pallet", "../x", "Europe")),
        *((limits, value) for value in ("c=1", "a", "a=0", "on")),
        (environment.postgres, "mysql://me:hunter2@localhost/game"),
        (environment.postgres, "postgres://me:hunter2@localhost:port/game"),
        (environment.redis, "localhost:6379"),
    ],
)
def test_a_bad_value_is_refused_by_name_and_without_its_password(monkeypatch, read, value):
    monkeypatch.setenv("SETTING", value)
    with pytest.raises(ImproperlyConfigured, match="SETTING") as refusal:
        read("SETTING")
    assert "hunter2" not in str(refusal.value)


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setenv("SETTING", "redis://localhost")
    monkeypatch.setattr(environment, "find_spec", lambda _: None)
    with pytest.raises(ImproperlyConfigured, match="“cluster” extra"):
        environment.redis("SETTING")
