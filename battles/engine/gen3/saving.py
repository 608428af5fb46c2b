"""A battle to and from plain JSON values. Moves, abilities, items and perks go by slug."""

from collections.abc import Mapping, Sequence
from operator import attrgetter
from typing import Any

import msgspec
from msgspec.structs import replace

from battles.engine.contract import SetupError
from battles.engine.gen3.catalogue import Catalogue
from battles.engine.gen3.definitions import Ability, Item, Move, Perk
from battles.engine.gen3.state import BattleState, Pokemon, Position, Side

FORMAT = 1

_encoder = msgspec.json.Encoder(enc_hook=attrgetter("slug"))


def encoded(battle: BattleState) -> bytes:
    return _encoder.encode(_position_of(battle))


def save(battle: BattleState) -> dict[str, Any]:
    return {"format": FORMAT, **msgspec.json.decode(encoded(battle))}


def builds_of(side: Side) -> Any:
    return msgspec.json.decode(_encoder.encode([pokemon.build for pokemon in side.team]))


def without_builds(battle: BattleState) -> msgspec.Raw:
    position = _position_of(battle)
    one, two = (replace(side, team=list(map(_without_build, side.team))) for side in battle.sides)
    position.sides = one, two
    return msgspec.Raw(b'{"format":%d,%s' % (FORMAT, _encoder.encode(position)[1:]))


def with_builds(packed: Mapping[str, Any], builds: Sequence[Any]) -> Mapping[str, Any]:
    if packed.get("format") != FORMAT or not all(builds):
        return packed
    sides = [
        {**side, "team": list(map(_with_build, side["team"], own))}
        for side, own in zip(packed["sides"], builds, strict=True)
    ]
    return {**packed, "sides": sides}


def _without_build(pokemon: Pokemon) -> Pokemon:
    build = pokemon.build
    if pokemon.moves == pokemon.own_moves == build.moves and pokemon.stats == build.stats:
        return replace(pokemon, build=None, own_moves=None, moves=None, stats=None)
    return replace(pokemon, build=None)


def _with_build(packed: dict[str, Any], build: dict[str, Any]) -> dict[str, Any]:
    if packed["stats"]:
        return {**packed, "build": build}
    moves = build["moves"]
    return {**packed, "build": build, "own_moves": moves, "moves": moves, "stats": build["stats"]}


def _position_of(battle: BattleState) -> Position:
    return Position(**{name: getattr(battle, name) for name in Position.__struct_fields__})


def load(catalogue: Catalogue, saved: Mapping[str, Any]) -> BattleState:
    if saved.get("format") != FORMAT:
        raise SetupError(f"a saved battle has the format {saved.get('format')!r}, not {FORMAT}")
    tables: dict[type, Mapping[str, object]] = {
        Move: catalogue.moves,
        Ability: catalogue.abilities,
        Item: catalogue.items,
        Perk: catalogue.perks,
    }
    try:
        position = msgspec.convert(saved, Position, dec_hook=lambda kind, slug: tables[kind][slug])
    except KeyError as error:
        raise SetupError(f"a saved battle names {error}, which its Dex lacks") from None
    except msgspec.ValidationError as error:
        raise SetupError(f"a saved battle cannot be read: {error}") from None
    for side in () if position.doubles else position.sides:
        for pokemon in side.team:
            pokemon.place = side.index  # 1.0 stored none.
    return BattleState(**msgspec.structs.asdict(position), catalogue=catalogue).take_places()
