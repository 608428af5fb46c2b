"""What a skill does, in words made from its data."""

from collections.abc import Iterator

from pokedex.worlds.elemental.records import Skill
from pokedex.worlds.small import counted

_REACH = {
    ("attack", "deck"): "Hits the foe’s whole deck.",
    ("attack", "next"): "Lies in wait for the next foe to switch in.",
    ("defence", "deck"): "Reaches the user’s whole deck.",
    ("defence", "next"): "Waits for the next team-mate to switch in.",
}


def describe_skill(skill: Skill) -> str:
    sentences = [
        skill.description,
        *(_attack(skill) if skill.kind == "attack" else _defence(skill)),
        _REACH.get((skill.kind, skill.reach)),
        f"Then rests for {counted(skill.cooldown, 'turn')}." if skill.cooldown else None,
    ]
    return " ".join(filter(None, sentences))


def gist_of(skill: Skill) -> str:
    """The word or two that tells it from the others on a button."""
    if skill.kind == "attack":
        return f"Power {skill.power}" if skill.power else (skill.ailment or "attack").title()
    if skill.max_life or skill.life_per_turn:
        return "Heals"
    return "Restores" if skill.max_energy or skill.energy_per_turn else "Guards"


def _attack(skill: Skill) -> Iterator[str]:
    power = f"Power {skill.power}, accuracy" if skill.power else "Accuracy"
    yield f"{power} {skill.accuracy}%."
    if skill.ailment:
        certain = skill.ailment_chance == 100
        verb = f"{skill.ailment.title()}s" if certain else f"May {skill.ailment}"
        chance = "" if certain else f" ({skill.ailment_chance}%)"
        damage = f", taking {skill.ailment_damage} life a turn" if skill.ailment_damage else ""
        yield f"{verb}{chance} for {counted(skill.turns, 'turn')}{damage}."


def _defence(skill: Skill) -> Iterator[str]:
    for what, low, high in (
        ("life", skill.min_life, skill.max_life),
        ("energy", skill.min_energy, skill.max_energy),
    ):
        if high:
            yield f"Restores {low if low == high else f'{low}–{high}'} {what}."
    duration = counted(skill.turns, "turn")
    for what, amount in (("life", skill.life_per_turn), ("energy", skill.energy_per_turn)):
        if amount:
            yield f"Restores {amount} {what} a turn for {duration}."
    if skill.resistance_bonus:
        yield f"Raises resistance by {skill.resistance_bonus} for {duration}."
