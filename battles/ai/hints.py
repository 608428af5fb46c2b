"""What a careful player could work out from their own view, worked out for them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any, NamedTuple

from msgspec.structs import replace

from battles.ai.duels import (
    Duel,
    Hit,
    Span,
    Strike,
    duel_of,
    faster_percent_in,
    foe_speed_in,
    hit_of,
    strikes_of,
    whole_percent,
)
from battles.engine.contract import Ruleset
from battles.engine.estimation import Training
from battles.engine.luck import SeededLuck
from battles.engine.scouting import PossibleSet, TeamOrigin
from battles.engine.views import (
    PLACE_NAMES,
    Fact,
    Option,
    PokemonView,
    SideView,
    View,
    names_out,
    percent_of,
)
from pokedex.dex import AnyDex

MOST_THREATS = 9
_ADVENTURE = TeamOrigin()


class MoveHint(NamedTuple):
    option: Option
    hit_percent: int = 100
    damage: Span | None = None
    """In percent of the foe's full HP, over its likely sets. None if there is none to tell."""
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


class Threat(NamedTuple):
    """One of the foe's moves."""

    name: str
    type: str | None
    percent: int | None
    """The chance that it has the move. None for one that it has shown."""
    usable: bool
    hits: list[Hit | None]
    """One for each of `Hints.team`; None where it has no effect. Empty if it is no attack."""


class Member(NamedTuple):
    """One of the viewer's Pokémon: the active one, or another as it would be once it came in."""

    pokemon: PokemonView
    is_active: bool
    percent: int
    """Its HP, after any Spikes."""
    speed: int | None
    faster_percent: int | None
    """Its chance to be the faster, over the foe's likely sets. A tie counts half."""
    best: tuple[str, Hit] | None
    """Its strongest attack."""

    @property
    def pace(self) -> str:
        return {None: "", 0: "slower", 100: "faster"}.get(self.faster_percent, "unsure")


class Hints(NamedTuple):
    moves: list[MoveHint]
    foe: PokemonView
    facts: list[Fact]
    """The foe's Speed, moves, ability and item, as far as they are known."""
    bench: list[PokemonView]
    """The foe's other Pokémon that have been seen, and still stand."""
    caveat: str
    """Empty where the figures are exact, as against a foe whose stats are on show."""
    team: list[Member]
    threats: list[Threat]
    other_moves: list[Threat]
    """Those that have no figure, or no room among the threats."""
    likely: list[Fact]
    """Its set, item and ability, each with its chances."""
    speed: Span | None
    """Over its likely sets."""
    is_unusual: bool
    pairs: list[str]
    """In doubles, each of the viewer's against each foe. These hints are of one such pair."""
    pair: int

    @property
    def attacks(self) -> list[MoveHint]:
        return [hint for hint in self.moves if hint.damage or hint.option.effectiveness == 0]


def hints_for(
    ruleset: Ruleset[Any],
    dex: AnyDex,
    view: View,
    origin: TeamOrigin = _ADVENTURE,
    pair: int | None = None,
    position: int = 0,
) -> Hints:
    """The view is a player's, made for search. With no `pair`, it is the first of `position`."""
    assert view.viewer is not None
    side, estimator = view.viewer, ruleset.estimator
    own, foes = view.sides[side], view.sides[1 - side]
    state, pairs = ruleset.guess(dex, view, SeededLuck("hints")), _pairs(own, foes)
    if pair is None or pair >= len(pairs):
        pair = next((n for n, (own_at, _) in enumerate(pairs) if own_at == position), 0)
    position, foe_position = list(pairs)[pair] if pairs else (0, 0)
    estimator.put_first(state, side, position)
    estimator.put_first(state, 1 - side, foe_position)
    active, foe = own.actives[position], foes.team[foes.actives[foe_position]]
    assert foe is not None
    likely = estimator.suppositions(ruleset.clone(state), 1 - side, origin)

    def duel(supposed: PossibleSet, slot: int) -> Duel:
        return duel_of(ruleset, dex, supposed, side, slot)

    def extreme(training: Training) -> Duel:
        trained = ruleset.clone(state)
        estimator.suppose(trained, 1 - side, training)
        return duel(PossibleSet(trained), active)

    least, most = extreme("least"), extreme("most")
    facing = [duel(each, active) for each in likely]
    options = _moves_at(view, position, PLACE_NAMES[1 - side + 2 * foe_position])
    moves = [_move_hint(option, facing, [least, most]) for option in options]

    standing = {active: facing} if facing[0].own_hp[0] else {}
    for slot, pokemon in enumerate(own.team):
        if pokemon and pokemon.percent and slot not in own.actives:
            standing[slot] = [duel(each, slot) for each in likely]
    if not foe.percent:
        standing = {}
    team = [
        _member(pokemon, slot == active, duels)
        for slot, duels in standing.items()
        if (pokemon := own.team[slot])
    ]
    every_move = _threats(list(standing.values()), {move.id for move in foe.known_moves})
    threats = [each for each in every_move if each.hits][:MOST_THREATS]
    facts = [
        *_speed_facts(least, most),
        Fact("Moves", ", ".join(foe.moves) or "None seen yet"),
        *foe.facts,
        *estimator.unknowns(state, 1 - side),
    ]
    return Hints(
        moves=moves,
        foe=foe,
        facts=facts,
        bench=[e for n, e in enumerate(foes.team) if e and e.percent and n not in foes.actives],
        caveat="" if foe.stats else estimator.caveat,
        team=team,
        threats=threats,
        other_moves=[each for each in every_move if each not in threats],
        likely=_likely_facts(likely),
        speed=foe_speed_in(facing),
        is_unusual=likely[0].is_unusual,
        pairs=list(pairs.values()),
        pair=pair,
    )


def _pairs(own: SideView, foes: SideView) -> dict[tuple[int, int], str]:
    """By their positions."""
    mine, theirs = ([side.team[slot] for slot in side.actives] for side in (own, foes))
    return {
        (position, foe_position): f"{names_out(own)[position]} v {names_out(foes)[foe_position]}"
        for (position, one), (foe_position, foe) in product(enumerate(mine), enumerate(theirs))
        if own.second is not None and one and one.percent and foe and foe.percent
    }


def _moves_at(view: View, position: int, aim: str) -> Iterator[Option]:
    for option in view.options:
        if option.kind == "move" and option.position == position and option.aim in ("", aim):
            yield replace(option, effectiveness=dict(option.reaches).get(aim, option.effectiveness))


def _move_hint(option: Option, likely: Sequence[Duel], extremes: Sequence[Duel]) -> MoveHint:
    move = option.choice.removeprefix("move ").removesuffix(f" {option.aim}")
    strikes = strikes_of(likely, move)
    if not (hit := hit_of(strikes)):
        return MoveHint(option)
    every = strikes + strikes_of(extremes, move)
    widest = (hit_of(every) or hit).damage
    chances = [each.blow.knockout for each in every]
    return MoveHint(
        option,
        round(100 * max(each.blow.hit_chance for each in strikes)),
        hit.damage,
        widest if widest != hit.damage else None,
        _odds(hit.knockout_percent, min(chances), max(chances)),
    )


def _odds(percent: int, least: float, most: float) -> str:
    """From the chance against its likely sets, and the least and most against any."""
    if not most:
        return ""
    if least == 1:
        return "certain"
    return {0: "unlikely", 100: "very likely"}.get(percent, f"about {percent}%")


def _member(pokemon: PokemonView, is_active: bool, duels: Sequence[Duel]) -> Member:
    attacks = [
        (blow.name, hit)
        for blow in duels[0].dealt
        if blow.usable and not blow.is_sacrifice and (hit := hit_of(strikes_of(duels, blow.id)))
    ]
    best = max(attacks, key=lambda each: sum(each[1].damage), default=None)
    left, speed = percent_of(*duels[0].own_hp), duels[0].own_speed
    return Member(pokemon, is_active, left, speed, faster_percent_in(duels), best)


def _threats(team: Sequence[Sequence[Duel]], shown: set[str]) -> list[Threat]:
    """Those that the foe has shown, and then the likeliest."""
    by_name: dict[str, list[list[Strike]]] = defaultdict(lambda: [[] for _ in team])
    for place, duels in enumerate(team):
        for duel in duels:
            for blow in duel.taken:
                if chance := 1 if blow.id in shown else duel.foe.unshown_moves.get(blow.id):
                    strike = Strike(duel.foe.share * chance, blow, duel.own_hp)
                    by_name[blow.name][place].append(strike)
    threats = []
    for name, strikes in by_name.items():
        against_one = next(filter(None, strikes))
        blow, percent = against_one[0].blow, whole_percent(sum(each.weight for each in against_one))
        threat = Threat(
            name,
            blow.type,
            None if blow.id in shown and percent == 100 else percent,
            blow.usable,
            [hit_of(each) for each in strikes] if blow.damage else [],
        )
        threats.append(((blow.id not in shown, -percent, name), threat))
    return [threat for _, threat in sorted(threats, key=lambda each: each[0])]


def _likely_facts(likely: Sequence[PossibleSet]) -> list[Fact]:
    facts = []
    for label, field in (("Set", "name"), ("Item", "item"), ("Ability", "ability")):
        shares: dict[str, float] = defaultdict(float)
        for each in likely:
            shares[getattr(each, field)] += each.share
        ranked = sorted(filter(None, shares), key=lambda name: -shares[name])
        with_odds = [f"{name} {whole_percent(shares[name])}%" for name in ranked]
        if text := ", ".join(with_odds if len(shares) > 1 else ranked):
            facts.append(Fact(label, text))
    return facts


def _speed_facts(least: Duel, most: Duel) -> list[Fact]:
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
