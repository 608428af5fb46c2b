"""The formats on offer, and their rules in plain words."""

import json
from typing import Any

from django.apps.registry import Apps
from django.conf import settings
from django.db.models import QuerySet

from battles.engine.rulesets import RULESETS
from battles.lobby.bans import ban_in_words, bannable, is_in_force
from battles.lobby.models import Format
from battles.lobby.models.format_rules import FormatRules
from common.errors import RefusedError
from pokedex.snapshots import current_dex
from pokedex.worlds import WORLDS
from pokedex.worlds.gen3.teams.bans import WITH

_SOURCE_WORDS = {
    "deck": "You fight with healed copies of your adventure deck.",
    "random": "Each side gets a generated team, with higher levels for weaker species.",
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


def clauses_of(world: str) -> dict[str, str]:
    """In plain words: those that hold in battle, then those that are checked on the team."""
    return {**RULESETS[world].optional_rules, **WORLDS[world].team_clauses}


def in_words(rules: FormatRules) -> list[str]:
    words = [_SOURCE_WORDS[rules.team_source]]
    if rules.team_size:
        words.append(f"Up to {rules.team_size} Pokémon a side: a larger team sends its first.")
    if rules.level:
        words.append(f"Every Pokémon is set to level {rules.level}.")
    words += [text for clause, text in clauses_of(rules.world).items() if clause in rules.clauses]
    known = bannable(current_dex(rules.world)) if rules.bans else {}
    bans = [ban for ban in rules.bans if is_in_force(known, ban)]
    for heading, joined in (("Banned", False), ("Banned on one Pokémon", True)):
        if names := [ban_in_words(known, ban) for ban in bans if (WITH in ban) == joined]:
            words.append(f"{heading}: {', '.join(names)}.")
    words.append(
        f"When timed, a side has {rules.bank_seconds} s, and {rules.turn_seconds} s more a turn."
    )
    if not rules.hints:
        words.append("No hints.")
    return words
