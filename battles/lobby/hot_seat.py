"""Starting a match between two people who share the terminal."""

from random import Random

from django.db import transaction

from battles.lobby.matchmaking.matches import Match
from battles.lobby.models import Format
from battles.lobby.teams.picks import computer_team, team_for
from battles.models import Battle
from battles.session.start import Participant, start_battle
from pokedex.snapshots import current_snapshot, dex_at
from trainers.locking import lock_for_battle
from trainers.models import Trainer

_SHARED = "shared terminal"


@transaction.atomic
def start_duel(
    host: Trainer,
    played: Format,
    *,
    second: Trainer | str,
    picks: tuple[str, str],
    random: Random | None,
    seed: str | None,
) -> Battle:
    """Unrated and private. `second` is a trainer, or the name of a guest, who is lent a team."""
    trainer = second if isinstance(second, Trainer) else None
    lock_for_battle(*filter(None, (host, trainer)))
    snapshot, rules = current_snapshot(played.world), played.rules
    dex = dex_at(snapshot)
    own = team_for(dex, rules, host, picks[0], random=random)
    if trainer or picks[1]:
        other = team_for(dex, rules, trainer, picks[1], random=random)
    else:
        other = computer_team(dex, rules, own, random=random)
    return start_battle(
        world=played.world,
        mode=Match.key,
        settings=rules.settings(private=True),
        participants=[
            Participant(name=host.name, trainer=host, team=own),
            Participant(name=str(second), trainer=trainer, team=other),
        ],
        origin={"picks": list(picks), "bag": False, _SHARED: True},
        snapshot=snapshot,
        seed=seed,
    )


def is_shared(battle: Battle) -> bool:
    return _SHARED in battle.origin
