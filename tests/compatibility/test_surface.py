"""What a program could use in a release, it can use today."""

import pytest

from tests.compatibility import surface
from tests.compatibility.releases import every_release, read
from tests.support.servers import ROOT

pytestmark = every_release


@pytest.fixture(scope="module")
def today():
    return surface.describe()


@pytest.fixture(scope="module")
def then(release):
    return read(release / "surface.json")


@pytest.mark.parametrize(
    "kind", ["commands", "settings", "limits", "names", "rulesets", "calls", "attributes"]
)
def test_nothing_is_gone(then, today, kind):
    assert set(then[kind]) <= set(today[kind])


def test_a_command_line_means_what_it_did(then, today):
    for command, old_arguments in then["commands"].items():
        arguments = today["commands"][command]
        for name, old in old_arguments.items():
            assert name in arguments, f"{command} {name}"
            new = arguments[name]
            assert (new["values"], new["default"]) == (old["values"], old["default"]), name
            assert not new["choices"] or set(old["choices"]) <= set(new["choices"]), name
        assert required(arguments) <= required(old_arguments), command


def test_a_call_means_what_it_did(then, today):
    for call, old in then["calls"].items():
        new = today["calls"][call]
        assert by_place(new)[: len(by_place(old))] == by_place(old), call
        assert by_name(old).keys() <= by_name(new).keys(), call
        assert required(by_name(new)) <= required(by_name(old)), call


def test_a_record_keeps_its_fields(then, today):
    for record, fields in then["fields"].items():
        assert set(fields) <= set(today["fields"][record]), record


def test_a_stored_battle_keeps_its_keys(then, today):
    for world, keys in then["stored"].items():
        assert set(keys) <= set(today["stored"][world]), "Go on reading the old name."


def test_the_manual_lists_all_that_is_public(release, today):
    manual = (ROOT / "docs/compatibility.md").read_text()
    for command, arguments in today["commands"].items():
        (row,) = [line for line in manual.splitlines() if line.startswith(f"| `{command}`")]
        assert [flag for flag in arguments if flag[0] == "-" and flag not in row] == []
    words = [*today["settings"], *today["names"], *today["fields"], *today["attributes"]]
    words += [call.rpartition(".")[2] for call in today["calls"]]
    assert [word for word in words if f"`{word}`" not in manual] == []


def required(arguments):
    return {name for name, argument in arguments.items() if argument["required"]}


def by_name(parameters):
    return {parameter["name"]: parameter for parameter in parameters}


def by_place(parameters):
    return [parameter["name"] for parameter in parameters if not parameter["by_keyword_only"]]
