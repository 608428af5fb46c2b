"""A battle to and from plain JSON values. Moves, abilities, items and perks go by slug."""

from collections.abc import Mapping
from operator import attrgetter
from typing import Any

import msgspec

from battles.engine.contract import SetupError
from battles.engine.gen3.catalogue import Catalogue
from battles.engine.gen3.definitions import Ability, Item, Move, Perk
from battles.engine.gen3.state import BattleState, Position

FORMAT = 1

_encoder = msgspec.json.Encoder(enc_hook=attrgetter("slug"))


def encoded(battle: BattleState) -> bytes:
    position = Position(**{name: getattr(battle, name) for name in Position.__struct_fields__})
    return _encoder.encode(position)


def save(battle: BattleState) -> dict[str, Any]:
    return {"format": FORMAT, **msgspec.json.decode(encoded(battle))}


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
    actives = [side.team[side.active] for side in position.sides]
    return BattleState(**msgspec.structs.asdict(position), catalogue=catalogue, actives=actives)
