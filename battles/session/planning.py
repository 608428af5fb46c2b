"""A double battle's choice, asked for a step at a time: a move, its target, and then the partner's.

A plan is the choice so far, such as `move surf, move psychic`. It travels with each answer, so
nothing is kept or stored until it is whole.
"""

from typing import NamedTuple

from msgspec.structs import replace

from battles.engine.views import PASS, PLACE_NAMES, Option, PokemonView, View, names_out, parts_of

PLAN = "plan "
"""Starts the choice of an option that only leads to another step."""


class Step(NamedTuple):
    prompt: str
    options: tuple[Option, ...]
    position: int = 0
    back: str = ""
    """The choice that leads to the step before."""


def plan_in(choice: object) -> str | None:
    is_plan = isinstance(choice, str) and f"{choice} ".startswith(PLAN)
    return str(choice)[len(PLAN) :] if is_plan else None


def step_of(view: View, plan: str = "") -> Step:
    """A plan that does not fit the view, as one from an earlier turn may not, starts afresh."""
    if not (view.is_doubles and view.options):
        return Step(view.prompt, view.options)
    assert view.viewer is not None
    firsts, parts = view.choices_at(0), parts_of(plan)
    made = [PASS] if not firsts else parts[:1] if parts[0] in firsts else []
    position, unaimed = len(made), "".join(parts[len(made) : len(made) + 1])
    own = [each for each in view.options if each.position == position]
    name = names_out(view.sides[view.viewer])[position]
    if aims := [each for each in own if each.aim and _unaimed(each) == unaimed]:
        options = tuple(_leading_on(view, made, each) for each in aims)
        return Step(f"{name}’s {aims[0].label}: at whom?", options, position, _plan(made))
    is_moving = any(each.kind == "move" for each in own)
    prompt = f"What will {name} do?" if is_moving else f"Who takes {name}’s place?"
    by_move: dict[str, list[Option]] = {}
    for each in own:
        by_move.setdefault(_unaimed(each), []).append(each)
    options = tuple(_button(view, made, ways) for ways in by_move.values())
    return Step(prompt, options, position, back=_plan([]) if made and firsts else "")


def pokemon_at(view: View, place_name: str) -> PokemonView:
    position, side = divmod(PLACE_NAMES.index(place_name), 2)
    pokemon = view.sides[side].team[view.sides[side].actives[position]]
    assert pokemon is not None
    return pokemon


def name_at(view: View, place_name: str) -> str:
    position, side = divmod(PLACE_NAMES.index(place_name), 2)
    return names_out(view.sides[side])[position]


def is_partner(view: View, place_name: str) -> bool:
    return PLACE_NAMES.index(place_name) % 2 == view.viewer


def _unaimed(option: Option) -> str:
    return option.choice.removesuffix(f" {option.aim}")


def _plan(parts: list[str]) -> str:
    return (PLAN + ", ".join(parts)).rstrip()


def _button(view: View, made: list[str], ways: list[Option]) -> Option:
    """One for a move, whatever it can be aimed at."""
    first = ways[0]
    if not first.aim:
        return _leading_on(view, made, first)
    reaches = tuple((e.aim, e.effectiveness) for e in ways if not is_partner(view, e.aim))
    button = replace(first, aim="", target="", effectiveness=None, reaches=reaches)
    if len(ways) == 1:
        return _leading_on(view, made, button)
    return replace(button, choice=_plan([*made, _unaimed(first)]))


def _leading_on(view: View, made: list[str], option: Option) -> Option:
    if option.blocked:
        return option
    parts = [*made, option.choice]
    endings = [each for each in view.choices if parts_of(each)[: len(parts)] == parts]
    if not endings:
        return replace(
            option, blocked="One item a turn" if option.kind == "item" else "Chosen already"
        )
    is_whole = len(parts) == 2 or endings == [f"{option.choice}, {PASS}"]
    return replace(option, choice=endings[0] if is_whole else _plan(parts))
