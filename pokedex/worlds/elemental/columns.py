"""The columns of the three tables, in English and French, and the record fields that they hold."""

from collections.abc import Callable, Collection
from functools import partial
from typing import Any, NamedTuple, get_args

from pokedex.dex.cells import number_range, one_of, percentage, whole_number
from pokedex.dex.records import Colour, Shape
from pokedex.dex.tables import Heading, Layout

ELEMENTS = {
    **{element: element for element in ("air", "water", "fire", "earth")},
    "eau": "water",
    "feu": "fire",
    "terre": "earth",
}
_AILMENTS = {
    **{ailment: ailment for ailment in ("burn", "poison", "freeze")},
    "brulure": "burn",
    "gel": "freeze",
}
_REACHES = {
    **{reach: reach for reach in ("active", "deck", "next")},
    "actif": "active",
    "equipe": "deck",
    "suivant": "next",
}
_SHAPES = {shape: shape for shape in get_args(Shape)}
_COLOURS = {**{colour: colour for colour in get_args(Colour)}, "gray": "grey"}
_ANSWERS = {
    **dict.fromkeys(("yes", "oui", "true", "vrai", "1"), True),
    **dict.fromkeys(("no", "non", "false", "faux", "0"), False),
}


class Column(NamedTuple):
    heading: Heading
    fields: tuple[str, ...] = ()
    """One field, or the two ends of a range. None where the cell names other records."""
    parse: Callable[[str], Any] = str


def _column(
    titles: str, field: str = "", parse: Callable[[str], Any] = str, *, required: bool = False
) -> Column:
    title, *aliases = titles.split("/")
    fields = (f"min_{field}", f"max_{field}") if parse is number_range else (field,)
    return Column(Heading(title, tuple(aliases), required), fields if field else (), parse)


NAME = _column("Name/Nom", "name", required=True)
ID = _column("Id/Slug/Identifiant")
ELEMENT = _column("Element/Type", required=True)
BEFORE = _column("Before/Previous/Previous form/Avant")
AFTER = _column("After/Next/Next form/Après")
SKILLS = _column("Skills/Moves/Compétences", required=True)
NUMBER = _column("Number/Numéro", "number", whole_number)
STARTER = _column("Starter/Départ", "starter", partial(one_of, _ANSWERS))
NAMING_ITS_OWN_KIND = (ID, BEFORE, AFTER)

_SINCE_2_0 = (
    _column("Shape/Forme", "shape", partial(one_of, _SHAPES)),
    _column("Colour/Color/Couleur", "colour", partial(one_of, _COLOURS)),
)
_DESCRIPTION = _column("Description", "description")
_COST = _column("Cost/Coût", "cost", whole_number, required=True)
_SKILL_EXTRAS = (
    _column("Turns/Duration/Tours/Durée", "turns", whole_number),
    _column("Reach/Portée", "reach", partial(one_of, _REACHES)),
    _column("Cooldown/Recharge", "cooldown", whole_number),
    ID,
)

COLUMNS = {
    "species": (
        NAME,
        BEFORE,
        AFTER,
        ELEMENT,
        _column("Level/Niveau", "level", number_range, required=True),
        _column("Life/HP/Vie/PV", "life", number_range, required=True),
        _column("Energy/Énergie", "energy", number_range, required=True),
        _column("Regeneration/Regen", "regeneration", number_range, required=True),
        _column("Resistance", "resistance", number_range, required=True),
        SKILLS,
        NUMBER,
        STARTER,
        *_SINCE_2_0,
        ID,
    ),
    "attacks": (
        NAME,
        _DESCRIPTION,
        ELEMENT,
        _column("Power/Puissance", "power", whole_number, required=True),
        _column("Accuracy/Précision", "accuracy", percentage, required=True),
        _COST,
        _column("Ailment/Status/Statut", "ailment", partial(one_of, _AILMENTS)),
        _column("Ailment chance/Chance", "ailment_chance", percentage),
        _column("Damage per turn/Dégâts par tour", "ailment_damage", whole_number),
        *_SKILL_EXTRAS,
    ),
    "defences": (
        NAME,
        _DESCRIPTION,
        ELEMENT,
        _column("Healing/Heal/Life/Soin/Vie", "life", number_range),
        _column("Energy/Énergie", "energy", number_range),
        _COST,
        _column("Life per turn/Healing per turn/Soin par tour", "life_per_turn", whole_number),
        _column("Energy per turn/Énergie par tour", "energy_per_turn", whole_number),
        _column("Resistance bonus/Bonus de résistance", "resistance_bonus", whole_number),
        *_SKILL_EXTRAS,
    ),
}
LAYOUTS = tuple(
    Layout(name, tuple(column.heading for column in columns)) for name, columns in COLUMNS.items()
)
SKILL_KINDS = {"attacks": "attack", "defences": "defence"}


def is_as_1_0_exported(table: str, titles: Collection[str]) -> bool:
    """Whether a table has just the columns that release wrote, with or without Id."""
    written = {column.heading.title for column in COLUMNS[table] if column not in _SINCE_2_0}
    return {*titles, ID.heading.title} == written
