import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from battles.models import Battle, Job
from battles.tournaments.models import Tournament

pytestmark = [pytest.mark.usefixtures("db"), pytest.mark.slow]


def rehearse(kind, players, *options):
    out = StringIO()
    arguments = ["--kind", kind, "--players", players, "--seed", 1, *options]
    call_command("rehearse_tournament", *map(str, arguments), stdout=out)
    return json.loads(out.getvalue().splitlines()[-1])


@pytest.mark.parametrize(
    ("kind", "players", "rounds"),
    [
        *[("knockout", *size) for size in ((2, 1), (5, 3), (13, 4), (64, 6))],
        *[("championship", *size) for size in ((2, 1), (5, 5), (13, 13))],
        *[("swiss", *size) for size in ((2, 1), (5, 3), (13, 4))],
    ],
)
def test_the_standings_follow_from_the_rounds_and_nothing_is_left(kind, players, rounds):
    report = rehearse(kind, players)
    assert len(report["rounds"]) == rounds
    earned = {name: 0 for table in report["rounds"][0] for name in table["players"]}
    for table in (table for tables in report["rounds"] for table in tables):
        if table["winner"] is None:
            earned.update({name: earned[name] + 0.5 for name in table["players"]})
        elif len(table["players"]) == 2 or kind != "championship":
            earned[table["winner"]] += 1
    assert len(earned) == players
    assert {row["player"]: row["points"] for row in report["standings"]} == earned
    assert [row["points"] for row in report["standings"]] == sorted(earned.values(), reverse=True)
    assert [model.objects.count() for model in (Tournament, Battle, Job)] == [0, 0, 0]


def test_a_seed_repeats():
    first, again, other = (rehearse("swiss", 4, "--seed", seed) for seed in (7, 7, 8))
    assert first == again != other


def test_six_a_side_with_generated_teams():
    report = rehearse("knockout", 2, "--format", "random")
    assert report["rounds"][0][0]["winner"] == report["standings"][0]["player"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("swiss", 1), "at least two"),
        (("knockout", 257), "room for 256"),
        (("championship", 33), "room for 32"),
        (("swiss", 4, "--format", "nonsense"), "The formats are: .*raised"),
    ],
)
def test_a_refusal_is_one_message(arguments, cause):
    with pytest.raises(CommandError, match=cause):
        rehearse(*arguments)
    assert not Tournament.objects.exists()
