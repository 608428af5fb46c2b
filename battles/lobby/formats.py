"""The formats on offer, and their rules in plain words."""

import json
from typing import Any

from django.apps.registry import Apps
from django.conf import settings
from django.db.models import QuerySet

from battles.engine.rulesets import RULESETS
from battles.lobby.models import Format
from battles.lobby.rules import FormatRules
from trainers.errors import RefusedError

_SOURCE_WORDS = {
    "deck": "You fight with healed copies of your adventure deck.",
    "random": "Each side gets a generated team.",
    "built": "Bring a team from the team builder, or a rental.",
}


def add_bundled_formats(apps: Apps, using: str, **_: Any) -> None:
    """Adds those that are missing, and never touches one that the host may have edited."""
    try:
        formats = apps.get_model("lobby", "Format").objects.using(using)
    except LookupError:
        return
    for fields in json.loads((settings.FIXTURES_DIR / "formats.json").read_bytes()):
        formats.get_or_create(slug=fields["slug"], defaults=fields)


def formats_of(world: str) -> QuerySet[Format]:
    return Format.objects.filter(world=world, offered=True)


def offered_format(world: str, slug: str) -> Format:
    if found := next((one for one in formats_of(world) if one.slug == slug), None):
        return found
    raise RefusedError("That format is not on offer.")


def in_words(rules: FormatRules) -> list[str]:
    words = [_SOURCE_WORDS[rules.team_source]]
    if rules.team_size:
        words.append(f"Up to {rules.team_size} Pokémon a side.")
    if rules.level:
        words.append(f"Every Pokémon is set to level {rules.level}.")
    battle_rules = RULESETS[rules.world].optional_rules
    words += [battle_rules[clause] for clause in rules.clauses if clause in battle_rules]
    words.append(
        f"The clock starts at {rules.bank_seconds} s and adds {rules.turn_seconds} s a turn."
    )
    if not rules.hints:
        words.append("No hints.")
    return words
