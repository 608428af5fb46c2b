"""Starting the adventure's battles. The trainer is always side 0.

Given a `Random`, a service draws everything from it, the battle's seed included, so that a game
can be repeated. Without one, the battle's seed is secret.
"""

from random import Random
from typing import NamedTuple

from django.db import transaction

from battles.adventure.fight_setup import FightSetup
from battles.adventure.models import Roamer
from battles.adventure.region import rivals, roamers
from battles.models import Battle
from common.errors import RefusedError
from pokedex.dex import AnyDex
from pokedex.dex.records import Opponent, Species
from pokedex.snapshots import current_dex
from trainers.models import Trainer


class RoamingTrainer(NamedTuple):
    """A roaming trainer, as shown before the choice to fight or leave."""

    opponent: Opponent
    team: list[tuple[Species, int]]
    """Each with its level."""


@transaction.atomic
def fight_wild(trainer: Trainer, *, area: str = "", random: Random | None = None) -> Battle:
    setup = FightSetup(trainer, random)
    where = setup.wild_area(area)
    return setup.start_wild(setup.rules.wild_foe(setup.dex, setup.deck, where, setup.random), where)


@transaction.atomic
def fight_boss(trainer: Trainer, *, opponent: str, random: Random | None = None) -> Battle:
    """The next leader, or one already beaten."""
    setup = FightSetup(trainer, random)
    boss = next((each for each in setup.region.bosses if each.opponent.slug == opponent), None)
    if boss is None:
        raise RefusedError("There is no such opponent.")
    if boss.obstacle:
        raise RefusedError(f"You can’t challenge {boss.opponent.name} yet. {boss.obstacle}")
    return setup.start_against(boss.opponent, setup.team_of(boss.opponent))


@transaction.atomic
def fight_rival(trainer: Trainer, *, random: Random | None = None) -> Battle:
    setup = FightSetup(trainer, random)
    rival = setup.region.rival
    if rival is None:
        raise RefusedError("Your rival has moved on.")
    # A starter that had to be worked out is kept, so that the rival's never changes.
    trainer.starter = rivals.starter_of(setup.dex, trainer).slug
    trainer.save(update_fields=["starter"])
    return setup.start_against(rival.opponent, setup.team_of(rival.opponent))


@transaction.atomic
def meet_roamer(trainer: Trainer, *, random: Random | None = None) -> RoamingTrainer:
    """Finds a roaming trainer, who stays the same until `fight_roamer` or `leave_roamer`."""
    setup = FightSetup(trainer, random)
    dex, about = setup.dex, setup.region.roamers
    if waiting := waiting_roamer(trainer):
        return waiting
    if not about:
        raise RefusedError("There are no roaming trainers about.")
    opponent = roamers.next_roamer(trainer, about, setup.random)
    roamer, _ = Roamer.objects.update_or_create(
        trainer=trainer, defaults={"opponent": opponent.slug, "team": setup.team_of(opponent)}
    )
    return _roaming_trainer(dex, roamer)


def waiting_roamer(trainer: Trainer) -> RoamingTrainer | None:
    dex = current_dex(trainer.world)
    roamer = _waiting(dex, trainer)
    return _roaming_trainer(dex, roamer) if roamer else None


@transaction.atomic
def fight_roamer(trainer: Trainer, *, random: Random | None = None) -> Battle:
    setup = FightSetup(trainer, random)
    roamer = _waiting(setup.dex, trainer)
    if roamer is None:
        raise RefusedError("That trainer has moved on.")
    opponent = setup.dex.opponents[roamer.opponent]
    leave_roamer(trainer)
    return setup.start_against(opponent, roamer.team)


def leave_roamer(trainer: Trainer) -> None:
    Roamer.objects.filter(trainer=trainer).delete()


def _waiting(dex: AnyDex, trainer: Trainer) -> Roamer | None:
    """One whom an admin has since deleted, or robbed of a species, has moved on."""
    roamer = Roamer.objects.filter(trainer=trainer, opponent__in=dex.opponents).first()
    if roamer and all(form["species"] in dex.species for form in roamer.team):
        return roamer
    return None


def _roaming_trainer(dex: AnyDex, roamer: Roamer) -> RoamingTrainer:
    team = [(dex.species[form["species"]], form.get("level", 1)) for form in roamer.team]
    return RoamingTrainer(dex.opponents[roamer.opponent], team)
