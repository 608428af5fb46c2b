"""What a careful player could work out from their own view, worked out for them."""

from math import ceil, floor
from typing import Any, NamedTuple, get_args

from battles.engine.contract import Ruleset
from battles.engine.estimation import Forecast, Training
from battles.engine.luck import SeededLuck
from battles.engine.views import Fact, Option, PokemonView, View
from pokedex.dex import AnyDex


class Span(NamedTuple):
    low: int
    high: int

    def __str__(self) -> str:
        return str(self.low) if self.low == self.high else f"{self.low}–{self.high}"


class MoveHint(NamedTuple):
    option: Option
    hit_percent: int = 100
    damage: Span | None = None
    """In percent of a typical foe's full HP. None for a move whose damage cannot be told."""
    extremes: Span | None = None
    """The same over every way that the foe could have been trained, where that is wider."""
    knockout: str = ""
    """The chance, accuracy included: `certain`, `about 40%`, or empty for none."""

    @property
    def effectiveness(self) -> str:
        multiplier = self.option.effectiveness
        if multiplier is None or multiplier == 1:
            return ""
        return f"×{multiplier:g}" if multiplier else "No effect"


class Hints(NamedTuple):
    moves: list[MoveHint]
    foe: PokemonView
    facts: list[Fact]
    """The foe's Speed, moves, ability and item, as far as they are known."""
    bench: list[PokemonView]
    """The foe's other Pokémon that have been seen, and still stand."""
    caveat: str


class _Assumption(NamedTuple):
    forecasts: dict[str, Forecast]
    hp: int
    max_hp: int
    own_speed: int | None
    foe_speed: int | None


def hints_for(ruleset: Ruleset[Any], dex: AnyDex, view: View) -> Hints:
    """The view is a player's, made for search."""
    assert view.viewer is not None
    side, foes = view.viewer, view.sides[1 - view.viewer]
    foe = foes.team[foes.active]
    assert foe is not None
    state = ruleset.guess(dex, view, SeededLuck("hints"))
    least, typical, most = (_suppose(ruleset, state, side, each) for each in get_args(Training))
    moves = [
        _move_hint(option, least, typical, most) for option in view.options if option.kind == "move"
    ]
    facts = [
        *_speed_facts(least, most),
        Fact("Moves", ", ".join(foe.moves) or "None seen yet"),
        *foe.facts,
        *ruleset.estimator.unknowns(state, 1 - side),
    ]
    bench = [each for each in foes.team if each and each is not foe and each.percent]
    return Hints(moves, foe, facts, bench, ruleset.estimator.caveat)


def _suppose(ruleset: Ruleset[Any], guessed: Any, side: int, training: Training) -> _Assumption:
    estimator, state = ruleset.estimator, ruleset.clone(guessed)
    estimator.suppose(state, 1 - side, training)
    own, foes = estimator.squads(state)[side], estimator.squads(state)[1 - side]
    foe = foes.team[foes.active]
    return _Assumption(
        {each.choice: each for each in estimator.forecasts(state, side, own.active, foes.active)},
        foe.hp,
        foe.max_hp,
        estimator.speed(state, side, own.active) if own.team[own.active].hp else None,
        estimator.speed(state, 1 - side, foes.active),
    )


def _move_hint(option: Option, *foes: _Assumption) -> MoveHint:
    if option.choice not in foes[0].forecasts:
        return MoveHint(option)
    forecasts = [foe.forecasts[option.choice] for foe in foes]
    hit_percent = round(100 * forecasts[1].hit_chance)
    if not forecasts[1].high:
        return MoveHint(option, hit_percent)
    spans = [
        Span(floor(_share(each.low, foe)), ceil(_share(each.high, foe)))
        for each, foe in zip(forecasts, foes, strict=True)
    ]
    extremes = Span(min(span.low for span in spans), max(span.high for span in spans))
    chances = [each.knockout_chance(foe.hp) for each, foe in zip(forecasts, foes, strict=True)]
    return MoveHint(
        option, hit_percent, spans[1], extremes if extremes != spans[1] else None, _odds(chances)
    )


def _share(damage: float, foe: _Assumption) -> float:
    return min(100, 100 * damage / foe.max_hp)


def _odds(chances: list[float]) -> str:
    """From the chances against the least trained foe, a typical one and the most trained."""
    typical = chances[1]
    if not max(chances):
        return ""
    if min(chances) == 1:
        return "certain"
    if typical in (0, 1):
        return "very likely" if typical else "unlikely"
    return f"about {min(99, max(1, round(100 * typical)))}%"


def _speed_facts(least: _Assumption, most: _Assumption) -> list[Fact]:
    own, low, high = least.own_speed, least.foe_speed, most.foe_speed
    if low is None or high is None:
        return []
    text = str(Span(low, high))
    if own is not None:
        text += f", {_pace(low, high, own)} your {own}"
    return [Fact("Speed", text)]


def _pace(low: int, high: int, own: int) -> str:
    if high < own:
        return "slower than"
    if high == own:
        return "the same as" if low == own else "at most as fast as"
    return "faster than" if low > own else "maybe faster than"
