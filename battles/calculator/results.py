"""A matchup's figures in the notation that competitors share."""

from collections.abc import Iterator
from math import floor
from typing import NamedTuple

from battles.calculator.relevance import what_matters
from battles.engine.gen3.definitions import Move
from battles.engine.gen3.estimates.calculator.knockouts import Knockouts
from battles.engine.gen3.estimates.calculator.matchup import MOST_TURNS, Attack, Combatant, Matchup
from battles.engine.gen3.weather import WEATHER_WORDS
from pokedex.worlds.gen3.records import Gen3Dex
from pokedex.worlds.gen3.sets import stats_of
from pokedex.worlds.gen3.teams.export import STAT_ABBREVIATIONS
from pokedex.worlds.gen3.teams.names import listing
from pokedex.worlds.gen3.vocabulary import STATUS_WORDS


class Result(NamedTuple):
    key: str
    name: str
    type: str | None
    attack: Attack
    percent: str
    """Of the target's full HP. Empty for a move that does no damage."""
    bar: int
    verdict: str


def results_of(dex: Gen3Dex, matchup: Matchup, side: int, prefix: str) -> list[Result]:
    max_hp = stats_of(dex, matchup.combatants[1 - side].pokemon).hp
    results = []
    for number, attack in enumerate(matchup.attacks(side), 1):
        damage, move = attack.damage, attack.damage.move
        if damage.high:
            percent = _span(*(_percent(each / max_hp) for each in (damage.low, damage.high))) + "%"
            verdict = verdict_of(attack.knockouts)
        else:
            percent = ""
            verdict = "no effect" if damage.chances else _untold(move)
        bar = min(100, 100 * damage.low // max_hp)
        key = f"{prefix}{number}"
        results.append(Result(key, _name(move), move.type, attack, percent, bar, verdict))
    return results


def line_of(dex: Gen3Dex, matchup: Matchup, side: int, result: Result) -> str:
    damage, knockouts = result.attack.damage, result.attack.knockouts
    heading = _heading(dex, matchup, side, damage.move)
    if not result.percent:
        return f"{heading}: {result.verdict}"
    causes = knockouts.after
    if knockouts.outright:
        causes = tuple(cause for cause in causes if cause == "Spikes")
    after = f" after {listing(causes)}" if causes else ""
    amount = _span(damage.low, damage.high)
    return f"{heading}: {amount} ({result.percent}), {result.verdict}{after}"


def verdict_of(knockouts: Knockouts) -> str:
    outright, by_turn = knockouts.outright, knockouts.by_turn
    if outright:
        later = f" ({_chance(by_turn[0])} by the turn’s end)" * (by_turn[0] > outright + 1e-9)
        return f"{_chance(outright)} OHKO{later}"
    for turn, chance in enumerate(by_turn, 1):
        if chance:
            return f"{_chance(chance)} {turn if turn > 1 else 'O'}HKO"
    return f"no KO in {MOST_TURNS} turns" if len(by_turn) > 1 else "no OHKO"


def chances_by_turn(knockouts: Knockouts) -> list[tuple[int, str]]:
    turns = enumerate(knockouts.by_turn, 1)
    return [(turn, _odds(chance)) for turn, chance in turns if chance]


def _untold(move: Move) -> str:
    return "depends on the battle" if move.is_attack else "no direct damage"


def _chance(chance: float) -> str:
    return "guaranteed" if chance >= 1 else f"{_odds(chance)} chance to"


def _odds(chance: float) -> str:
    """Never rounded to a certainty."""
    percent = round(100 * chance, 1)
    return f"{min(99.9, percent) if chance < 1 else 100:g}%" if percent else "<0.1%"


def _percent(share: float) -> float:
    """Rounded down, so that 100% is never claimed for less."""
    return floor(1000 * share + 1e-9) / 10


def _span(low: float, high: float) -> str:
    return f"{low:g}" if low == high else f"{low:g}–{high:g}"


def _name(move: Move) -> str:
    is_typed = move.record.special == "hidden_power" and move.type
    return f"{move.name} {str(move.type).title()}" if is_typed else move.name


def _heading(dex: Gen3Dex, matchup: Matchup, side: int, move: Move) -> str:
    """Such as `+1 252+ Atk Tyranitar Rock Slide vs. 252 HP / 0 Def Zapdos`."""
    user, target = matchup.combatants[side], matchup.combatants[1 - side]
    attack, defence = ("atk", "def") if move.physical else ("spa", "spd")
    matters = what_matters(dex, matchup, side, move.slug)
    striker = _described(dex, user, attack, _training(dex, user, attack), matters.of_user)
    bulk = f"{target.pokemon.evs.hp} HP / {_training(dex, target, defence)}"
    struck = _described(dex, target, defence, bulk, matters.of_target)
    screen = "reflect" if move.physical else "light_screen"
    notes = [
        f"in {WEATHER_WORDS[matchup.weather].lower()}" if matters.weather else "",
        f"through {screen.replace('_', ' ').title()}" if "screens" in matters.of_target else "",
        "switching out" if "switching_out" in matters.of_target else "",
        "with Helping Hand" if "helped" in matters.of_user else "",
        "in doubles" if matchup.doubles else "",
        "on a critical hit" if "critical" in matters.of_user else "",
    ]
    return " ".join(filter(None, [*striker, _name(move), "vs.", *struck, *notes]))


def _training(dex: Gen3Dex, combatant: Combatant, stat: str) -> str:
    nature = dex.natures[combatant.pokemon.nature]
    sign = "+" * (nature.raises == stat) + "-" * (nature.lowers == stat)
    return f"{combatant.pokemon.evs.by_id()[stat]}{sign} {STAT_ABBREVIATIONS[stat]}"


def _described(
    dex: Gen3Dex, combatant: Combatant, stat: str, training: str, matters: frozenset[str]
) -> Iterator[str]:
    pokemon = combatant.pokemon
    if stage := combatant.stages.get(stat):
        yield f"{stage:+}"
    if pokemon.level != 100:
        yield f"Lv {pokemon.level}"
    yield training
    if pokemon.item and "item" in matters:
        yield dex.items[pokemon.item].name
    if pokemon.ability and matters & {"ability", "flash_fire"}:
        yield dex.abilities[pokemon.ability].name
    if pokemon.status and "status" in matters:
        yield STATUS_WORDS[pokemon.status].lower()
    yield dex.species[pokemon.species].name
    if pokemon.hp is not None and pokemon.hp < stats_of(dex, pokemon).hp:
        yield f"(at {pokemon.hp} HP)"
