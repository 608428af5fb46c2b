"""What a battle does to a run."""

from msgspec.structs import replace

from battles.engine.contract import Condition, Outcome
from battles.runs.rules import offers, party
from battles.runs.rules.foes import Foe, foe_at
from battles.runs.rules.gifts import give
from battles.runs.rules.state import LEVELS, Gift, Notice, RunState
from pokedex.worlds.gen3.generation.run_pokemon import run_moves
from pokedex.worlds.gen3.records import Gen3Dex
from pokedex.worlds.gen3.sets import PokemonSet

RULES = frozenset({"sleep_clause", "freeze_clause"})
POINTS = {"wild": 60, "trainer": 100, "ace": 200, "boss": 400}
"""Half as much again if nobody fainted."""
COINS = {"wild": 10, "trainer": 30, "ace": 50, "boss": 80}
POINTS_A_SURVIVOR = 100
"""At the end of a run that is cleared, when each coin left is a point too."""


def foe_of(dex: Gen3Dex, run: RunState) -> Foe:
    return foe_at(dex, run, len(run.path) - 1, run.path[-1])


def settle(dex: Gen3Dex, run: RunState, outcome: Outcome) -> None:
    own, result, kind = outcome.sides[0], outcome.result, run.place.kind
    standing = _standing(run)
    run.news = []
    # A held item is never lost: a berry grows back.
    run.party = list(map(_worn, run.party, own.team))
    run.bag = {slug: n for slug, had in run.bag.items() if (n := had - own.items_used.get(slug, 0))}
    if result.ending == "fled":
        run.phase = "map"
        run.marks.append("fled")
        return
    if result.winner != 0:
        run.phase = "lost"
        run.marks.append("lost")
        return
    flawless = _standing(run) == standing
    run.marks.append("flawless" if flawless else "won")
    points = POINTS[kind] * (3 if flawless else 2) // 2
    run.score += points
    run.news.append(Notice("flawless" if flawless else "points", amount=points))
    coins = COINS[kind] * (100 + offers.perk_total(dex, run, "prizes")) // 100
    give(dex, run, Gift("coins", amount=coins))
    if len(run.path) == len(run.route):
        _clear(run)
        return
    _recover(dex, run)
    if result.ending == "captured":
        _catch(dex, run)
    if kind == "boss":
        _begin_act(dex, run)
    run.phase, run.offers = "reward", offers.rewards(dex, run)


def _standing(run: RunState) -> int:
    return sum(each.hp != 0 for each in run.party)


def _worn(pokemon: PokemonSet, condition: Condition) -> PokemonSet:
    pp = {slug: left for slug, left in condition.pp.items() if slug in pokemon.moves}
    return replace(pokemon, hp=condition.hp, status=condition.status, pp=pp)


def _recover(dex: Gen3Dex, run: RunState) -> None:
    if percent := offers.perk_total(dex, run, "mend"):
        run.party = [party.healed(dex, each, percent) for each in run.party]
    if percent := offers.perk_total(dex, run, "revive"):
        run.party = [party.revived(dex, each, percent) for each in run.party]
    if offers.perk_total(dex, run, "refresh"):
        run.party = list(map(party.refreshed, run.party))


def _catch(dex: Gen3Dex, run: RunState) -> None:
    """It joins rested, at the act's level."""
    (wild,) = foe_of(dex, run).team
    moves = run_moves(dex, wild.species, run.level, False)
    give(
        dex, run, Gift("recruit", wild.species, pokemon=replace(wild, level=run.level, moves=moves))
    )


def _begin_act(dex: Gen3Dex, run: RunState) -> None:
    run.news.append(Notice("act", amount=run.level))
    for slot in range(len(run.party)):
        party.raise_levels(dex, run, slot, run.level - LEVELS[run.act - 1])
    give(dex, run, Gift("camp", amount=offers.camp_healing(run)))


def _clear(run: RunState) -> None:
    bonus = POINTS_A_SURVIVOR * _standing(run) + run.coins
    run.phase = "cleared"
    run.score += bonus
    run.news.append(Notice("cleared", amount=bonus))
