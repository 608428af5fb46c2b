"""What an export of version 1 can hold. Any other field keeps its stored value on import."""

from typing import Any

from pokedex.dex.documents import Values, filled_in

# By section, and by the name of a list of rows, whose first field tells one row from another.
_FIELDS_IN_WORDS = {
    "types": "slug name colour special against",
    "abilities": "slug name effect",
    "natures": "slug name raises lowers",
    "moves": """
        slug name type category power accuracy pp priority target flags min_hits max_hits
        fixed_damage drain_percent recoil_divisor heal_percent effects special kind description cost
        ailment ailment_chance ailment_damage min_life max_life min_energy max_energy life_per_turn
        energy_per_turn resistance_bonus turns reach cooldown damage stat change
    """,
    "items": """
        slug name price heal levels pocket heal_percent revive_percent cures restore_pp every_move
        raises ball_percent never_fails teaches held_effect boosted_type
    """,
    "species": """
        slug name number types starter evolutions learnset stats base_experience effort growth
        abilities female_eighths weight_hg catch_rate friendship fixed_hp form_of min_level
        max_level min_life max_life min_energy max_energy min_regeneration max_regeneration
        min_resistance max_resistance hp attack defence evasion accuracy speed
    """,
    "areas": "slug name order badges_needed terrain encounters",
    "opponents": "slug name rank order badges_needed skill prize badge reward team",
    "stock": "item badges_needed",
    "effects": "target chance condition stat stages",
    "evolutions": "into level item condition",
    "learnset": "move method level",
    "encounters": "species min_level max_level weight",
    "team": "species level moves item",
}
_FIELDS = {name: words.split() for name, words in _FIELDS_IN_WORDS.items()}


def fits_version_1(name: str, rows: Any) -> bool:
    """Whether a section, or a list of rows, holds nothing newer."""
    return name in _FIELDS and all(
        field in _FIELDS[name] and (not _rows_in(value) or fits_version_1(field, value))
        for row in _rows_in(rows)
        for field, value in row.items()
    )


def with_newer_fields(name: str, values: Values, stored: Values) -> Values:
    """A record or a row of version 1, with what that version cannot say taken from `stored`."""
    whole = filled_in(values, stored, said=_FIELDS.get(name, stored))
    for field, rows in values.items():
        if field in _FIELDS and _rows_in(rows):
            unmatched = _rows_in(stored.get(field))
            whole[field] = [
                with_newer_fields(field, row, _take_match(field, row, unmatched)) for row in rows
            ]
    return whole


def _take_match(name: str, row: Values, unmatched: list[Values]) -> Values:
    key = _FIELDS[name][0]
    places = (index for index, each in enumerate(unmatched) if each.get(key) == row.get(key))
    return {} if (place := next(places, None)) is None else unmatched.pop(place)


def _rows_in(value: Any) -> list[Values]:
    is_rows = isinstance(value, list) and all(isinstance(row, dict) for row in value)
    return list(value) if is_rows else []
