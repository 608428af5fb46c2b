"""What makes a species or a skill unplayable. The Dex and the table reader both ask."""

from collections.abc import Iterator, Mapping

from pokedex.dex.records import Evolution, LearnedMove, Record
from pokedex.worlds.elemental.records import ElementalSpecies, Skill

_ATTACK_FIELDS = ("power", "accuracy", "ailment", "ailment_chance", "ailment_damage")
_LASTING_FIELDS = ("life_per_turn", "energy_per_turn", "resistance_bonus")
_DEFENCE_FIELDS = ("min_life", "max_life", "min_energy", "max_energy", *_LASTING_FIELDS)
_BLANK_SKILL = Skill(slug="blank", name="Blank")


def species_faults(species: ElementalSpecies) -> Iterator[str]:
    yield from _reversed_ranges(species, "level", "life", "energy", "regeneration", "resistance")
    if len(species.types) != 1:
        yield "it needs exactly one element"
    skills = {learned.move for learned in species.learnset}
    if len(skills) < len(species.learnset):
        yield "a skill is listed twice"
    elif not 3 <= len(skills) <= 5:
        yield f"it needs 3 to 5 skills, not {len(skills)}"
    if any(learned != LearnedMove(learned.move) for learned in species.learnset):
        yield "it knows all its skills from level 1"
    if len(species.evolutions) > 1:
        yield "it can only have one next form"
    if any(evolution != Evolution(evolution.into) for evolution in species.evolutions):
        yield "it evolves at its next form’s lowest level, with no other requirement"


def skill_faults(skill: Skill) -> Iterator[str]:
    yield from _reversed_ranges(skill, "life", "energy")
    if skill.type is None:
        yield "it needs an element"
    is_attack = skill.kind == "attack"
    for field in _DEFENCE_FIELDS if is_attack else _ATTACK_FIELDS:
        if getattr(skill, field) != getattr(_BLANK_SKILL, field):
            yield f"only {'a defence' if is_attack else 'an attack'} has {field.replace('_', ' ')}"

    lasts = bool(skill.ailment) or any(getattr(skill, field) for field in _LASTING_FIELDS)
    if lasts != bool(skill.turns):
        yield "a lasting effect and its number of turns go together"
    if (skill.ailment in ("burn", "poison")) != bool(skill.ailment_damage):
        yield "a burn or poison and its damage go together"
    if not (lasts or skill.power or skill.max_life or skill.max_energy):
        yield "it does nothing"
    elif not skill.accuracy or not skill.ailment_chance:
        yield "a chance of 0 never works"


def evolves_into_itself(slug: str, next_forms: Mapping[str, str]) -> bool:
    form = slug
    for _ in next_forms:
        if form not in next_forms:
            return False
        if (form := next_forms[form]) == slug:
            return True
    return False


def _reversed_ranges(record: Record, *stats: str) -> Iterator[str]:
    for stat in stats:
        low, high = getattr(record, f"min_{stat}"), getattr(record, f"max_{stat}")
        if low > high:
            yield f"its {stat} range is reversed ({low} - {high})"
