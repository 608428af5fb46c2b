"""How the scripted players of `make bench-run` choose between battles."""

from collections.abc import Callable
from random import Random
from statistics import fmean

from battles.engine.views import View
from battles.runs.rules import party
from battles.runs.rules.options import Option
from battles.runs.rules.state import Gift, RunState
from pokedex.worlds.gen3.generation.run_pokemon import punch_of, support_of
from pokedex.worlds.gen3.records import Gen3Dex
from pokedex.worlds.gen3.sets import PokemonSet

Picker = Callable[[Gen3Dex, RunState, list[Option], Random], Option]


def at_random(dex: Gen3Dex, run: RunState, options: list[Option], random: Random) -> Option:
    """It does not rearrange its party, or refuse a reward that is free."""
    wanted = [each for each in options if not each.key.startswith(("lead", "pass"))]
    if run.phase == "reward" and not run.pending:
        wanted = [each for each in wanted if each.gift]
    return random.choice(wanted)


def simply(dex: Gen3Dex, run: RunState, options: list[Option], random: Random) -> Option:
    """Heals if hurt, fills the party, else takes what lasts. Drafts and perks are blind picks."""
    health = fmean([_share(dex, each) for each in run.party] or [1])

    def worth(option: Option) -> float:
        if run.pending:
            return _as_owner(dex, run, option)
        if option.gift:
            return _of_gift(dex, run, option.gift, health)
        if option.lane is not None:
            return _of_place(run, run.route[len(run.path)][option.lane].kind, health)
        if option.key.startswith("answer"):
            answer = dex.events[run.place.subject].options[int(option.key.split()[1])]
            return (
                answer.chance / 100
                - answer.toll / 50 * (health < 0.8)
                + answer.heal / 30 * (health < 0.6)
            )
        return 0 if option.key == "leave" else -1

    return max(options, key=lambda option: (worth(option), random.random()))


def ball_to_throw(run: RunState, view: View) -> str | None:
    """While there is room in the party, at a foe that is hurt, or with a ball that cannot fail."""
    wild = view.sides[1].team[0]
    balls = [each.choice for each in view.options if each.kind == "capture"]
    if not (balls and wild and len(run.party) < party.MOST):
        return None
    return balls[-1] if wild.percent < 75 or len(balls) > 1 else None


def _share(dex: Gen3Dex, pokemon: PokemonSet) -> float:
    hp, most = party.health_of(dex, pokemon)
    return hp / most


def _strength(dex: Gen3Dex, pokemon: PokemonSet) -> int:
    return sum(dex.species[pokemon.species].stats.values()) * pokemon.level


def _of_place(run: RunState, kind: str, health: float) -> float:
    return {
        "camp": 5 if health < 0.8 else 1,
        "shop": run.coins / 50,
        "event": 2,
        "ace": 3 if health > 0.8 else 0,
        "wild": 2.5 if len(run.party) < party.MOST or health < 0.6 else 1,
    }.get(kind, 1.5)


def _of_gift(dex: Gen3Dex, run: RunState, gift: Gift, health: float) -> float:
    if gift.kind in ("heal", "camp"):
        return 12 * (0.9 - health)
    if gift.pokemon:
        return 3 if len(run.party) < party.MOST else -1
    if gift.kind == "item":
        return 1.5 if any(not each.item for each in run.party) else -1
    if gift.kind == "move":
        return min(
            2, max(_gain(dex, each, gift.slug, old) for each in run.party for old in each.moves)
        )
    return {"perk": 4, "levels": 1}.get(gift.kind, -1)


def _as_owner(dex: Gen3Dex, run: RunState, option: Option) -> float:
    if option.slot is None:
        return 0
    gift, member = run.pending[0], run.party[option.slot]
    if gift.kind == "move":
        return _gain(dex, member, gift.slug, option.move)
    if gift.pokemon:
        return _strength(dex, gift.pokemon) - _strength(dex, member)
    return -1 if gift.kind == "item" and member.item else _strength(dex, member)


def _gain(dex: Gen3Dex, pokemon: PokemonSet, new: str, old: str) -> float:
    """In its best attack of each type, with a little for one status move."""
    species = dex.species[pokemon.species]

    def worth(slugs: tuple[str, ...]) -> float:
        moves = sorted((dex.moves[slug] for slug in slugs), key=lambda m: punch_of(dex, species, m))
        best = {move.type: punch_of(dex, species, move) for move in moves}
        return sum(best.values()) / 3000 + max(map(support_of, moves)) / 4

    if new in pokemon.moves:
        return -1
    return worth(party.taught(pokemon, new, old).moves) - worth(pokemon.moves) - 0.05
