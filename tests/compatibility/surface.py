"""Describes today's commands, settings and Python API as plain values."""

import inspect
import os
import runpy
from importlib.util import find_spec
from unittest.mock import patch

from django.conf import settings
from django.core import management
from msgspec import Struct
from msgspec.inspect import StructType, Type, type_info
from msgspec.structs import astuple

from battles.engine.contract import Ruleset
from battles.engine.gen3.state import Position
from pokebattle import engine
from pokebattle.cli import our_commands

INTERNAL = {
    f"Ruleset.{name}"
    for name in ("guess", "score", "outcome", "mute", "views_after", "constants", "pack", "unpack")
}
RULESET_ATTRIBUTES = ("key", "lines", "optional_rules")


def describe():
    return {
        "commands": {name: arguments_of(name) for name in our_commands()},
        "settings": variables_read(),
        "limits": sorted(settings.DEFAULT_LIMITS),
        "names": engine.__all__,
        "rulesets": sorted(engine.RULESETS),
        "calls": calls(),
        "fields": fields(),
        "attributes": [name for name in RULESET_ATTRIBUTES if all_rulesets_have(name)],
        "stored": stored_fields(),
    }


def arguments_of(name):
    """By flag, or by place for those without one. Django's own flags are left out."""
    command = management.load_command_class(management.get_commands()[name], name)
    djangos = {each.dest for each in management.BaseCommand().create_parser("", name)._actions}
    ours = [each for each in command.create_parser("", name)._actions if each.dest not in djangos]
    unflagged = [each for each in ours if not each.option_strings]
    return {
        action.option_strings[-1] if action.option_strings else f"#{unflagged.index(action) + 1}": {
            "required": action.required and action.nargs != "*",
            "values": action.nargs,
            "default": action.default,
            "choices": sorted(action.choices or []),
        }
        for action in ours
    }


def variables_read():
    with patch.object(os.environ, "get", wraps=os.environ.get) as get:
        runpy.run_path(find_spec("pokebattle.settings").origin)
    return sorted({call.args[0] for call in get.call_args_list})


def calls():
    """Each function, constructor and method, with its parameters."""
    found = {}
    for name in engine.__all__:
        thing = getattr(engine, name)
        if inspect.isclass(thing) and issubclass(thing, Exception):
            continue
        if callable(thing) and thing is not Ruleset and thing.__module__ != engine.View.__module__:
            found[name] = thing
        if inspect.isclass(thing):
            for method, function in inspect.getmembers(thing, inspect.isfunction):
                if not method.startswith("_") and f"{name}.{method}" not in INTERNAL:
                    found[f"{name}.{method}"] = function
    return {name: parameters_of(function) for name, function in found.items()}


def parameters_of(function):
    return [
        {
            "name": each.name,
            "by_keyword_only": each.kind is each.KEYWORD_ONLY,
            "required": each.default is each.empty,
        }
        for each in inspect.signature(function).parameters.values()
        if each.name != "self"
    ]


def fields():
    exported = [getattr(engine, name) for name in engine.__all__]
    return {
        record.__name__: list(record.__struct_fields__)
        for record in exported
        if inspect.isclass(record) and issubclass(record, Struct)
    }


def all_rulesets_have(name):
    return all(hasattr(ruleset, name) for ruleset in engine.RULESETS.values())


def stored_fields():
    """Every key that a stored battle can hold. Loading would pass over one that was renamed."""
    return {
        world: sorted(set(keys_in(type_info(getattr(ruleset, "battle_class", Position)))))
        for world, ruleset in engine.RULESETS.items()
    }


def keys_in(kind, place=""):
    if isinstance(kind, StructType):
        for field in kind.fields:
            yield f"{place}/{field.encode_name}"
            yield from keys_in(field.type, f"{place}/{field.encode_name}")
    elif isinstance(kind, Type | tuple):
        for part in kind if isinstance(kind, tuple) else astuple(kind):
            yield from keys_in(part, place)
