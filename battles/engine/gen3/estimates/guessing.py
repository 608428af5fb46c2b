"""A plausible battle behind what one trainer knows."""

from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from battles.engine.gen3.catalogue import Catalogue
from battles.engine.gen3.choices import usable_moves
from battles.engine.gen3.definitions import NO_ABILITY, Move
from battles.engine.gen3.saving import load
from battles.engine.gen3.setup import new_pokemon
from battles.engine.gen3.state import BattleState, Pokemon, Side
from battles.engine.gen3.stats import speed_of
from battles.engine.gen3.viewing.knowledge import UNKNOWN_CHOICE
from battles.engine.luck import Luck
from battles.engine.views import View, percent_of
from pokedex.dex.growth import Stats
from pokedex.worlds.gen3.records import Gen3Species
from pokedex.worlds.gen3.sets import PokemonSet

_TRAINED_LEVEL = 50
"""From here on a trainer's Pokémon is taken to be built for battle, with items and taught moves."""
_TRAINED_EVS = Stats(84, 84, 84, 84, 84, 84)
_UNTRAINED_IVS = Stats(15, 15, 15, 15, 15, 15)
_ITEM_WEIGHTS = {"leftovers": 14, "choiceband": 2, "lumberry": 2, "salacberry": 1}
_STAPLES = {
    *("baton_pass", "force_switch", "heal_bell", "hidden_power", "leech_seed", "level_damage"),
    *("protect", "rest", "return", "spikes", "substitute", "weather_heal", "wish"),
}
_AWKWARD = {"two_turn", "solar_beam", "skull_bash", "recharge", "dream_eater", "future_sight"}
_STRANGERS_CONSIDERED = 60


class _Odds(NamedTuple):
    moves: tuple[Move, ...]
    weights: tuple[int, ...]


def known_battle(catalogue: Catalogue, view: View) -> BattleState:
    if view.viewer is None or view.knowledge is None:
        raise ValueError("only a player's view made for search can be guessed from")
    return load(catalogue, view.knowledge)


def guess_from(catalogue: Catalogue, view: View, luck: Luck) -> BattleState:
    return Guesser(known_battle(catalogue, view), view.viewer or 0, luck).guess()


class Guesser:
    """Knows nothing of the format, and goes by what each species can learn."""

    def __init__(self, known: BattleState, viewer: int, luck: Luck) -> None:
        self.known, self.foe, self.luck = known, 1 - viewer, luck

    def guess(self) -> BattleState:
        battle, luck = self.known.clone(), self.luck
        catalogue, foes = battle.catalogue, battle.sides[self.foe]
        for slot, known in () if battle.open_teams else enumerate(foes.team):
            given = self.set_of(known) if known.seen else self.stranger(foes, slot)
            sample = new_pokemon(catalogue, given, self.foe, slot, luck)
            if known.seen:
                _complete(known, sample)
            else:
                foes.team[slot] = sample
        for side in battle.sides:
            _draw_counters(side, luck)
        for spot in foes.spots:
            if spot.pending == UNKNOWN_CHOICE:
                pokemon = foes.team[spot.active]
                moves = usable_moves(pokemon, ()) or [catalogue.struggle]
                spot.chosen = pokemon.volatile.lock or luck.pick("guess", moves)
                spot.pending = spot.chosen.choice
        if battle.doubles:
            waiting = [each for each in battle.actives if battle.spots[each.place].pending]
            waiting.sort(key=lambda each: -speed_of(battle, each))
            battle.order = tuple(each.place for each in waiting)
        return battle

    def set_of(self, known: Pokemon) -> PokemonSet:
        """For a Pokémon that has been seen. The moves that it has shown come first."""
        return _sample(self.known, known.build.species, known.build.level, known, self.luck)

    def stranger(self, side: Side, slot: int) -> PokemonSet:
        """A team-mate as strong, and of the same level, as the one on the field."""
        active = side.team[side.active].build
        taken = {pokemon.build.species for pokemon in side.team}
        peers = _peers(self.known.catalogue, active.species)
        species = self.luck.pick("guess", [slug for slug in peers if slug not in taken] or peers)
        return _sample(self.known, species, active.level, side.team[slot], self.luck)


def _draw_counters(side: Side, luck: Luck) -> None:
    for pokemon in side.team:
        if pokemon.slept_by_foe:
            pokemon.sleep_turns = luck.number(
                "guess", max(1, 2 - pokemon.turns_slept), max(1, 5 - pokemon.turns_slept)
            )
    for spot in side.spots:
        active = side.team[spot.active]
        volatile = active.volatile
        for name in ("confusion_turns", "disable_turns", "encore_turns", "bind_turns"):
            if getattr(volatile, name):
                setattr(volatile, name, luck.number("guess", 1, 4))
        if volatile.substitute:
            volatile.substitute = active.max_hp // 4 or 1
        if spot.foreseen:
            spot.foreseen = replace(spot.foreseen, damage=active.max_hp // 4 or 1)


def _complete(known: Pokemon, sample: Pokemon) -> None:
    """Fills the blanks of a Pokémon that has been seen."""
    seen, volatile = known.build, known.volatile
    known.max_hp, known.hp = _hp_showing(known.hp, sample.max_hp)
    stats = replace(sample.stats, hp=known.max_hp)
    ability = sample.ability if seen.ability is NO_ABILITY else seen.ability
    known.build = replace(
        sample.build, gender=seen.gender, shiny=seen.shiny, stats=stats, ability=ability
    )
    added = sample.moves[len(known.own_moves) :]
    known.own_moves = sample.moves
    if volatile.own_pp is None:
        known.stats, known.pp = stats, sample.pp | known.pp
        known.moves += tuple(move for move in added if move not in known.moves)
        if known.ability is NO_ABILITY and NO_ABILITY.tag not in known.shown:
            known.ability = ability
            known.loafing = ability.loafs and volatile.actions % 2 == 1
    else:
        known.stats, volatile.own_pp = replace(known.stats, hp=known.max_hp), sample.pp
    if not known.item_shown:
        known.item = sample.item
        if known.item.locks_choice and known.knows(volatile.last_move):
            volatile.choice_lock = volatile.last_move


def _hp_showing(percent: int, likely_max: int) -> tuple[int, int]:
    """The nearest maximum, and an HP, that are shown as this percentage."""
    for max_hp in range(likely_max, likely_max + 101):
        hp = percent * max_hp // 100
        if percent_of(hp, max_hp) == percent:
            return max_hp, hp
        smaller = max(1, 2 * likely_max - max_hp)
        if percent_of(percent * smaller // 100, smaller) == percent:
            return smaller, percent * smaller // 100
    return 100, percent


def _sample(battle: BattleState, slug: str, level: int, known: Pokemon, luck: Luck) -> PokemonSet:
    catalogue, dex = battle.catalogue, battle.catalogue.dex
    species = dex.species[slug]
    trained = level >= _TRAINED_LEVEL and not (battle.wild and known.side == 1)
    odds = _move_odds(catalogue, species.slug, None if trained else level)
    tags = known.shown + known.exposed
    moves = list(known.own_moves)
    for _ in range(12 if odds.moves else 0):
        move = luck.weighted("guess", odds.moves, odds.weights)
        if len(moves) < 4 and move not in moves and move.tag not in tags:
            moves.append(move)
        if len(moves) == 4:
            break
    abilities = [each for each in species.abilities if catalogue.abilities[each].tag not in tags]
    item = luck.weighted("guess", tuple(_ITEM_WEIGHTS), tuple(_ITEM_WEIGHTS.values()))
    given = PokemonSet(
        species=species.slug,
        level=level,
        nature=_neutral_nature(catalogue),
        ability=luck.pick("guess", abilities) if abilities else None,
        item=item if trained and item in dex.items else None,
        moves=tuple(move.slug for move in moves or [catalogue.struggle]),
    )
    return replace(given, evs=_TRAINED_EVS) if trained else replace(given, ivs=_UNTRAINED_IVS)


@lru_cache(maxsize=16)
def _neutral_nature(catalogue: Catalogue) -> str:
    natures = catalogue.dex.natures.values()
    return min(natures, key=lambda nature: nature.raises != nature.lowers).slug


@lru_cache(maxsize=1024)
def _peers(catalogue: Catalogue, slug: str) -> list[str]:
    """The species whose base stats add up nearest to this one's."""
    species = catalogue.dex.species
    total = sum(species[slug].stats.values())
    whole = (each for each in species.values() if not each.form_of)
    nearest = sorted(whole, key=lambda each: abs(sum(each.stats.values()) - total))
    return [each.slug for each in nearest[:_STRANGERS_CONSIDERED]]


@lru_cache(maxsize=4096)
def _move_odds(catalogue: Catalogue, slug: str, wild_level: int | None) -> _Odds:
    """An untrained Pokémon mostly knows its latest moves, and a trained one its best."""
    species = catalogue.dex.species[slug]
    learnset = species.learnset or catalogue.dex.species[species.form_of or slug].learnset
    if wild_level is None:
        moves = [catalogue.moves[move] for move in sorted({each.move for each in learnset})]
        return _Odds(tuple(moves), tuple(_appeal(species, move) for move in moves))
    learned = [each for each in learnset if each.method == "level" and each.level <= wild_level]
    latest = sorted(learned, key=lambda each: each.level)[::-1]
    weights = tuple(12 if place < 4 else 1 for place in range(len(latest)))
    return _Odds(tuple(catalogue.moves[each.move] for each in latest), weights)


def _appeal(species: Gen3Species, move: Move) -> int:
    record = move.record
    if record.special in _STAPLES or record.heal_percent:
        return 25
    if not move.is_attack:
        potent = any(e.condition in ("slp", "tox", "par") or e.stages > 0 for e in record.effects)
        return 20 if potent else 1
    if record.special in _AWKWARD:
        return 1
    stats = species.stats
    fit = (stats.atk if move.physical else stats.spa) / max(stats.atk, stats.spa, 1)
    strength = min(move.power, 100) * (move.accuracy or 100) / 10_000 * fit
    return 1 + int(60 * (strength * (1.4 if move.type in species.types else 1)) ** 4)
