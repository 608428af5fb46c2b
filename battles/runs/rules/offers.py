"""The draft, rewards and a shop's wares. They depend on the place, and not on the party."""

from collections.abc import Collection
from random import Random

from msgspec.structs import replace

from battles.runs.rules import pools
from battles.runs.rules.state import SCANT_HEALING, Gift, RunState
from pokedex.worlds.gen3.generation.run_pokemon import run_pokemon
from pokedex.worlds.gen3.records import Gen3Dex

DRAFT_OFFER, DRAFT_PICKS = 6, 3
REWARDS = 3
HEALING = 50
TRAINING = 3
RECRUIT_LEVELS = 2
_REWARD_WEIGHTS = {"move": 5, "item": 4, "heal": 3, "recruit": 2, "perk": 1}
_PRICES = {"move": 50, "item": 60, "perk": 140, "heal": 40, "balls": 25, "sure_ball": 70}


def perk_total(dex: Gen3Dex, run: RunState, action: str) -> int:
    """What the run's perks add up to, for an action between battles."""
    effects = (effect for slug in run.perks for effect in dex.perks[slug].effects)
    return sum(effect.amount or 1 for effect in effects if effect.action == action)


def camp_healing(run: RunState) -> int:
    return 60 if run.rank >= SCANT_HEALING else 100


def draft(dex: Gen3Dex, run: RunState) -> list[Gift]:
    """Of as many types as can be, so that any three make a party."""
    random, pool = run.random("draft"), pools.draftable(dex)
    shuffled = random.sample(pool, len(pool))
    by_type = {dex.species[slug].types[0]: slug for slug in shuffled}
    offered = list(dict.fromkeys([*by_type.values(), *shuffled]))[:DRAFT_OFFER]
    return [recruit(dex, slug, run.level, random) for slug in offered]


def recruit(dex: Gen3Dex, species: str, level: int, random: Random) -> Gift:
    return Gift("recruit", species, pokemon=run_pokemon(dex, species, level, random))


def draw(
    dex: Gen3Dex, run: RunState, kind: str, purpose: str, taken: Collection[Gift] = ()
) -> Gift:
    """One of a kind, but none of `taken`. For a perk that the run has, the next stands in."""
    random = run.random(purpose)
    if kind == "heal":
        return Gift("heal", amount=HEALING)
    if kind == "recruit":
        # Better than a catch, so that it tempts a party that is full.
        species = random.choice(pools.species_of(dex, run.act))
        pokemon = run_pokemon(dex, species, run.level + RECRUIT_LEVELS, random, tutored=True)
        return Gift("recruit", species, pokemon=pokemon)
    weights = {
        "item": pools.held_items(dex),
        "move": dict.fromkeys(pools.moves_of(dex, run.act), 1),
        "perk": {slug: perk.weight for slug, perk in dex.perks.items() if perk.weight},
    }[kind]
    gone = {gift.slug for gift in taken if gift.kind == kind}.union(run.perks * (kind == "perk"))
    shuffled = sorted(weights, key=lambda slug: random.expovariate(weights[slug]))
    slug = next((each for each in shuffled if each not in gone), None)
    return Gift(kind, slug) if slug else Gift("coins", amount=_PRICES[kind])  # type: ignore[arg-type]


def rewards(dex: Gen3Dex, run: RunState) -> list[Gift]:
    random = run.random("rewards")
    kinds = sorted(_REWARD_WEIGHTS, key=lambda kind: random.expovariate(_REWARD_WEIGHTS[kind]))
    if run.place.kind in ("ace", "boss"):
        kinds = ["perk"] * REWARDS
    return _drawn(dex, run, kinds[:REWARDS])


def camp(run: RunState) -> list[Gift]:
    return [Gift("camp", amount=camp_healing(run)), Gift("levels", amount=TRAINING)]


def wares(dex: Gen3Dex, run: RunState) -> list[Gift]:
    drawn = _drawn(dex, run, ["perk", "item", "item", "move", "move", "heal"])
    priced = [(gift, _price_of(dex, gift)) for gift in drawn if gift.kind != "coins"]
    balls = {"balls": Gift("balls", pools.BALL, 4), "sure_ball": Gift("balls", pools.SURE_BALL, 1)}
    if any(place.kind == "wild" for floor in run.route[len(run.path) :] for place in floor):
        priced += [(gift, _PRICES[name]) for name, gift in balls.items() if gift.slug in dex.items]
    share = max(10, 100 - perk_total(dex, run, "discount"))
    return [replace(gift, price=price * share // 100) for gift, price in priced]


def _price_of(dex: Gen3Dex, gift: Gift) -> int:
    """An item's follows its price in the adventure."""
    if gift.kind == "item":
        return max(20, min(90, dex.items[gift.slug].price // 1000 * 10))
    return _PRICES[gift.kind]


def _drawn(dex: Gen3Dex, run: RunState, kinds: list[str]) -> list[Gift]:
    gifts: list[Gift] = []
    for number, kind in enumerate(kinds):
        gifts.append(draw(dex, run, kind, f"offer {number}", gifts))
    return gifts
