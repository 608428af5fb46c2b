"""The team that each kind of player brings to an event."""

from collections.abc import Iterable
from random import Random

from battles.engine.contract import Entrant, Setup, SetupError
from battles.engine.luck import SeededLuck
from battles.engine.rulesets import RULESETS
from battles.lobby.teams.picks import computer_team, team_for
from battles.tournaments.models import Player, Tournament
from common.errors import RefusedError
from pokedex.dex import AnyDex
from pokedex.snapshots import dex_at
from trainers.worlds import OWNERSHIP_RULES
from trainers.worlds.base import BattleForm


def dex_of(tournament: Tournament) -> AnyDex:
    return dex_at(tournament.snapshot_id)


def team_of(
    tournament: Tournament, player: Player, field: Iterable[Player] | None = None
) -> list[BattleForm]:
    """Checked against the format. `field` is the other players, if they are not yet saved."""
    team = _team_of(tournament, player, field)
    # A late entrant's deck may hold something that was added after the event's data was frozen.
    trial = Setup((Entrant(team), Entrant(team)), rules=tournament.rules.settings().rules)
    try:
        RULESETS[tournament.world].start(dex_of(tournament), trial, SeededLuck("trial"))
    except SetupError as error:
        raise RefusedError(f"That team can’t play in this event: {error}") from None
    return team


def _team_of(
    tournament: Tournament, player: Player, field: Iterable[Player] | None
) -> list[BattleForm]:
    dex, rules = dex_of(tournament), tournament.rules
    random = Random(f"{tournament.seed}/team/{player.seed}")
    if player.trainer or (rules.team_source != "deck" and not player.computer):
        return team_for(dex, rules, player.trainer, player.pick, random=random)
    against: list[BattleForm] = []
    if rules.team_source == "deck":
        # With no deck of their own, they get a match for one of the trainers', or for a newcomer's.
        others = tournament.players.exclude(trainer=None) if field is None else field
        decks = [other.team for other in others if other.trainer_id and other.team]
        against = random.choice(decks) if decks else _newcomers_team(tournament, random)
    return computer_team(dex, rules, against, random=random)


def _newcomers_team(tournament: Tournament, random: Random) -> list[BattleForm]:
    dex, ownership, rules = dex_of(tournament), OWNERSHIP_RULES[tournament.world], tournament.rules
    starters = sorted(slug for slug, species in dex.species.items() if species.starter)
    picked = random.sample(starters, min(len(starters), ownership.starter_count))
    team = [ownership.starter(dex, slug, random) for slug in picked[: rules.team_size]]
    return [{**form, "level": rules.level} for form in team] if rules.level else team
