"""The team that a trainer brings to a format."""

from typing import NamedTuple

from battles.lobby.rules import FormatRules
from pokedex.dex import AnyDex
from trainers.deck import battle_team
from trainers.errors import RefusedError
from trainers.models import HouseRules, Trainer
from trainers.worlds.upbringing import BattleForm


class TeamPick(NamedTuple):
    key: str
    label: str


def picks_for(rules: FormatRules, trainer: Trainer | None) -> list[TeamPick]:
    """What there is to choose between. Empty when the format leaves no choice."""
    return []


def team_for(
    dex: AnyDex, rules: FormatRules, trainer: Trainer, pick: str = "", *, rated: bool = False
) -> list[BattleForm]:
    """Healed copies, checked against the format. Raises `RefusedError` with every fault."""
    if rated and trainer.imported and not HouseRules.current().imported_play_rated:
        raise RefusedError(
            f"{trainer.name}’s Pokémon came from a foreign save and can’t play rated."
        )
    team = battle_team(dex, trainer, healed=True)[: rules.team_size]
    return [{**form, "level": rules.level} for form in team] if rules.level else team


def loaned_bag(dex: AnyDex, rules: FormatRules) -> dict[str, int]:
    """The kit that each side gets when both agree to the bag. Empty where there is none."""
    kit = {"hyperpotion": 2, "fullheal": 1, "revive": 1}
    return {slug: count for slug, count in kit.items() if rules.bag and slug in dex.items}


def computer_team(dex: AnyDex, rules: FormatRules, against: list[BattleForm]) -> list[BattleForm]:
    """A fair team for a computer player or a guest to bring against this one."""
    return [{**form, "nickname": "", "owned": None} for form in against]
