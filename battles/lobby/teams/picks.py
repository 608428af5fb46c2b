"""The team that a trainer brings to a format."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

import msgspec
from django.conf import settings

from battles.lobby.models.format_rules import FormatRules
from battles.lobby.teams.pasted import pasted_team
from common.errors import RefusedError
from pokedex.dex import AnyDex
from pokedex.snapshots import current_dex
from pokedex.worlds import WORLDS
from pokedex.worlds.gen3.generation.random_teams import random_team, read_random_sets
from pokedex.worlds.gen3.sets import PokemonSet
from pokedex.worlds.gen3.teams.bans import TIER
from pokedex.worlds.gen3.teams.clauses import TeamRules, clause_against, clause_faults
from pokedex.worlds.gen3.teams.drafts import TEAM_SIZE, Draft, battle_set
from pokedex.worlds.gen3.teams.legality import team_faults
from pokedex.worlds.gen3.teams.rentals import all_rentals, read_rentals
from trainers.accounts.guests import refuse_guest
from trainers.collection.deck import battle_team
from trainers.models import BuiltTeam, HouseRules, Trainer
from trainers.worlds.base import BattleForm

MOST_DRAWS = 20
PASTE = "paste"
"""The pick that stands for a pasted team."""


class TeamPick(NamedTuple):
    key: str
    label: str


class _Candidate(NamedTuple):
    pick: TeamPick
    drafts: Sequence[Draft]
    doubles: bool | None = None
    """Rentals made for the format's kind of battle come before the others."""


def picks_for(rules: FormatRules, trainer: Trainer | None) -> list[TeamPick]:
    """The legal teams, the latest first. Empty when the format leaves no choice."""
    if rules.team_source != "built":
        return []
    return [each.pick for each in _legal_teams(current_dex(rules.world), rules, trainer)]


def label_of(world: str, trainer: Trainer | None, pick: str) -> str:
    """A pick's name, legal or not. Empty when there is no such team."""
    found = _candidate(current_dex(world), trainer, pick) if pick else None
    return found.pick.label if found else ""


def pick_fault(rules: FormatRules, trainer: Trainer | None, pick: str) -> str:
    """In a few words, why a pick cannot play. Empty if it can."""
    dex = current_dex(rules.world)
    if (found := _candidate(dex, trainer, pick)) is None:
        return "The team that you picked no longer exists."
    is_legal = _judge(dex, rules.for_teams)(tuple(found.drafts))
    return "" if is_legal else f"“{found.pick.label}” is not legal in {rules.name}."


def team_for(
    dex: AnyDex,
    rules: FormatRules,
    trainer: Trainer | None,
    pick: str = "",
    *,
    rated: bool = False,
    random: Random | None = None,
) -> list[BattleForm]:
    """Healed copies, checked against the format. Raises `RefusedError` with every fault."""
    random = random or Random()
    if rated and trainer:
        refuse_guest(trainer, "play rated battles")
    match rules.team_source:
        case "deck":
            team = _deck(dex, rules, trainer, rated=rated)
        case "random":
            team = _generated(dex, rules, random)
        case "built":
            team = _forms(dex, rules, _picked(dex, rules, trainer, pick), random)
    return _levelled(rules, team)


def check_pick(
    dex: AnyDex, rules: FormatRules, trainer: Trainer, pick: str, *, rated: bool
) -> None:
    """Raises whatever `team_for` would."""
    if rated:
        refuse_guest(trainer, "play rated battles")
    if rules.team_source == "random":
        _check_generation(dex, rules)
    else:
        team_for(dex, rules, trainer, pick, rated=rated)


@lru_cache(maxsize=16)
def _check_generation(dex: AnyDex, rules: FormatRules) -> None:
    _generated(dex, rules, Random())


def loaned_bag(dex: AnyDex, rules: FormatRules) -> dict[str, int]:
    """The kit that each side gets when both agree to the bag. Empty where there is none."""
    kit = {"hyperpotion": 2, "fullheal": 1, "revive": 1}
    return {slug: count for slug, count in kit.items() if rules.bag and slug in dex.items}


def computer_team(
    dex: AnyDex, rules: FormatRules, against: list[BattleForm], *, random: Random | None = None
) -> list[BattleForm]:
    """A fair team for a computer player or a guest to bring against this one."""
    random = random or Random()
    if rules.team_source == "deck":
        return _counterparts(dex, rules, against, random)
    if rules.team_source == "built" and (drafts := _surprise(dex, rules, against, random)):
        return _levelled(rules, _forms(dex, rules, drafts[: len(against) or None], random))
    return _levelled(rules, _generated(dex, rules, random))


def chosen_team(
    dex: AnyDex,
    rules: FormatRules,
    trainer: Trainer,
    pick: str,
    paste: str,
    *,
    random: Random | None = None,
) -> list[BattleForm]:
    """The built team that a trainer gives the computer."""
    drafts = pasted_team(dex, rules, paste) if pick == PASTE else _picked(dex, rules, trainer, pick)
    return _levelled(rules, _forms(dex, rules, drafts, random or Random()))


def _surprise(
    dex: AnyDex, rules: FormatRules, against: list[BattleForm], random: Random
) -> Sequence[Draft]:
    """A legal practice team, or else a rental, and if possible no mirror of its foe."""
    foes, is_legal = {form["species"] for form in against}, _judge(dex, rules.for_teams)
    practice = read_rentals(dex, settings.FIXTURES_DIR, "ou_practice.txt")
    for pool in (practice, all_rentals(dex, settings.FIXTURES_DIR)):
        teams = [each.drafts for each in pool if each.doubles == rules.doubles]
        random.shuffle(teams)
        teams.sort(key=lambda team: foes == {each.species for each in team[: len(against)]})
        if found := next(filter(is_legal, teams), None):
            return found
    return ()


def _levelled(rules: FormatRules, team: list[BattleForm]) -> list[BattleForm]:
    return [{**form, "level": rules.level} for form in team] if rules.level else team


def _deck(
    dex: AnyDex, rules: FormatRules, trainer: Trainer | None, *, rated: bool
) -> list[BattleForm]:
    if trainer is None:
        raise RefusedError(f"{rules.name} is played with a trainer’s own deck.")
    if rated and trainer.imported and not HouseRules.current().imported_play_rated:
        raise RefusedError(
            f"{trainer.name}’s Pokémon came from a foreign save and can’t play rated."
        )
    team = battle_team(dex, trainer, healed=True)[: rules.team_size]
    if rules.doubles and len(team) < 2:
        raise RefusedError(f"{trainer.name}’s deck needs two Pokémon to play {rules.name}.")
    if faults := _format_faults(dex, rules, team):
        raise RefusedError(f"{trainer.name}’s deck can’t play {rules.name}. {' '.join(faults)}")
    return team


def _format_faults(dex: AnyDex, rules: FormatRules, team: list[BattleForm]) -> list[str]:
    return list(WORLDS[rules.world].team_faults(dex, team, rules.clauses, rules.bans))


def _counterparts(
    dex: AnyDex, rules: FormatRules, against: list[BattleForm], random: Random
) -> list[BattleForm]:
    """One for each: of a new species if possible, and a mere copy only if all else is banned."""
    team: list[BattleForm] = []
    for form in against:
        chosen = {**form, "nickname": ""}
        chosen.pop("owned", None)
        for counterpart in map(
            msgspec.to_builtins, WORLDS[rules.world].counterparts(dex, chosen, random)
        ):
            if not _format_faults(dex, rules, [*team, counterpart]):
                chosen = counterpart
                if all(counterpart["species"] != member["species"] for member in team):
                    break
        team.append(chosen)
    return team


@lru_cache(maxsize=16)
def _undrawable(dex: AnyDex, rules: FormatRules) -> frozenset[str]:
    parts = (*dex.moves.values(), *dex.items.values())
    forbidden = {part.slug for part in parts if clause_against(part, rules.clauses)}
    forbidden |= {slug for slug, each in dex.species.items() if f"{TIER}{each.tier}" in rules.bans}
    return frozenset({*rules.bans, *forbidden})


def _generated(dex: AnyDex, rules: FormatRules, random: Random) -> list[BattleForm]:
    sets, size = (
        read_random_sets(settings.FIXTURES_DIR, rules.doubles),
        rules.team_size or TEAM_SIZE,
    )
    team: list[PokemonSet] = []
    # A rule against a combination is rarely broken, so another draw is the simplest cure.
    for _ in range(MOST_DRAWS):
        drawn = random_team(dex, sets, random, size, _undrawable(dex, rules))
        if not clause_faults(dex, drawn, rules.clauses, rules.bans):
            team = drawn
            break
    if not team:
        raise RefusedError(f"{rules.name} bans so much that no team can be generated.")
    return [msgspec.to_builtins(pokemon) for pokemon in team]


def _candidates(dex: AnyDex, trainer: Trainer | None) -> Iterator[_Candidate]:
    """The trainer's own teams, the latest first, and then the rentals."""
    if trainer and trainer.account_id:
        for team in BuiltTeam.objects.filter(account=trainer.account_id):
            yield _Candidate(TeamPick(f"team:{team.pk}", team.name), team.drafts)
    for rental in all_rentals(dex, settings.FIXTURES_DIR):
        pick = TeamPick(f"rental:{rental.slug}", f"Rental: {rental.name}")
        yield _Candidate(pick, rental.drafts, rental.doubles)


def _candidate(dex: AnyDex, trainer: Trainer | None, pick: str) -> _Candidate | None:
    return next((each for each in _candidates(dex, trainer) if each.pick.key == pick), None)


def _legal_teams(dex: AnyDex, rules: FormatRules, trainer: Trainer | None) -> Iterator[_Candidate]:
    is_legal = _judge(dex, rules.for_teams)
    fitting = sorted(_candidates(dex, trainer), key=lambda e: e.doubles == (not rules.doubles))
    return (each for each in fitting if is_legal(tuple(each.drafts)))


@lru_cache(maxsize=16)
def _judge(dex: AnyDex, rules: TeamRules) -> Callable[[tuple[Draft, ...]], bool]:
    """Remembers verdicts by content, so an edit to a team, a format or the Dex is a new case."""
    return lru_cache(maxsize=512)(lambda team: not team_faults(dex, team, rules))


def _picked(dex: AnyDex, rules: FormatRules, trainer: Trainer | None, pick: str) -> Sequence[Draft]:
    if not pick:
        first = next(_legal_teams(dex, rules, trainer), None)
        if first is None:
            raise RefusedError(f"No team or rental is legal in {rules.name}. Build one first.")
        # Only a guest at the console is lent a team: nobody picks for a trainer.
        if trainer:
            raise RefusedError(f"Pick a team for {rules.name}.")
        return first.drafts
    found = _candidate(dex, trainer, pick)
    if found is None:
        raise RefusedError("That team no longer exists, or is not yours. Pick another.")
    if faults := team_faults(dex, found.drafts, rules.for_teams):
        reasons = " ".join(fault.message for fault in faults)
        raise RefusedError(f"“{found.pick.label}” is not legal in {rules.name}. {reasons}")
    return found.drafts


def _forms(
    dex: AnyDex, rules: FormatRules, drafts: Sequence[Draft], random: Random
) -> list[BattleForm]:
    return [
        msgspec.to_builtins(battle_set(dex, draft, random)) for draft in drafts[: rules.team_size]
    ]
