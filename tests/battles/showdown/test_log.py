import pytest

from battles.engine.gen3 import RULESET
from battles.engine.wording import COMMON_LINES
from battles.showdown.protocol import lines, log
from benchmarks.protocol import differences, logs_of, read_cases
from tests.support.databases import ROOT

# What only the adventure and runs have.
NOT_IN_A_FORMAT = {
    "blown_away", "broke_free", "cannot_flee", "caught", "fled", "item_used", "perk", "pp_refilled",
    "revived", "teleported", "throw", "trapped",
}  # fmt: skip


@pytest.fixture(scope="module")
def cases():
    return list(read_cases([ROOT / "tests/battles/showdown/logs.jsonl.gz"]))


def test_every_kind_of_event_has_its_lines():
    kinds = {kind.partition(":")[0] for kind in (*RULESET.lines, *COMMON_LINES)}
    assert kinds - lines.LINES.keys() - log._HANDLERS.keys() == NOT_IN_A_FORMAT


def test_the_log_agrees_with_the_simulators(cases):
    steps = [each for case in cases for each in differences(case)]
    assert len(steps) > 2000
    assert steps.count(None) / len(steps) >= 0.99


def test_a_foes_exact_hp_is_never_told(cases):
    told = (line for case in cases[:20] for step in logs_of(case, 0) for line in step)
    conditions = [line.split("|")[3] for line in told if line.startswith("|-damage|p2")]
    assert {each.split()[0].partition("/")[2] for each in conditions} == {"100", ""}
