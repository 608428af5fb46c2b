"""Starting the adventure's battles. The trainer is always side 0.

Given a `Random`, a service draws everything from it, the battle's seed included, so that a game
can be repeated. Without one, the battle's seed is secret.
"""

from random import Random
from typing import NamedTuple

from django.db import transaction

from battles.adventure.mode import Adventure
from battles.adventure.models import Roamer
from battles.adventure.region import rivals, roamers
from battles.adventure.region.region_map import RegionMap
from battles.adventure.worlds import ADVENTURE_RULES
from battles.models import Battle
from battles.models.settings import BattleSettings
from battles.session.start import Participant, start_battle
from common.errors import RefusedError
from pokedex.dex import AnyDex
from pokedex.dex.records import Opponent, Species
from pokedex.snapshots import current_dex, current_snapshot, dex_at
from trainers.collection.deck import battle_team
from trainers.inventory import bag
from trainers.locking import lock_for_own_battle
from trainers.models import Trainer
from trainers.progress import has_caught
from trainers.worlds import OWNERSHIP_RULES
from trainers.worlds.base import BattleForm


class RoamingTrainer(NamedTuple):
    """A roaming trainer, as shown before the choice to fight or leave."""

    opponent: Opponent
    team: list[tuple[Species, int]]
    """Each with its level."""


class _FightSetup:
    """A locked trainer about to fight, and the one Dex that the fight is made from."""

    def __init__(self, trainer: Trainer, random: Random | None) -> None:
        lock_for_own_battle(trainer)
        self.trainer, self.rules = trainer, ADVENTURE_RULES[trainer.world]
        self.snapshot = current_snapshot(trainer.world)
        self.dex = dex_at(self.snapshot)
        self.region = RegionMap(trainer, self.dex)
        self.deck = battle_team(self.dex, trainer, healed=False)
        self.random, self._repeatable = random or Random(), random is not None

    def start(self, settings: BattleSettings, foe: Participant, origin: dict[str, str]) -> Battle:
        trainer = self.trainer
        if all(form.get("hp") == 0 for form in self.deck):
            noun = OWNERSHIP_RULES[trainer.world].noun
            raise RefusedError(f"None of your {noun} can fight. Heal them first.")
        own = Participant(
            name=trainer.name, trainer=trainer, team=self.deck, bag=bag.counts(trainer)
        )
        return start_battle(
            world=trainer.world,
            mode=Adventure.key,
            settings=settings,
            participants=[own, foe],
            origin=origin,
            snapshot=self.snapshot,
            seed=f"{self.random.getrandbits(128):032x}" if self._repeatable else None,
        )

    def team_of(self, opponent: Opponent) -> list[BattleForm]:
        countering = rivals.with_counter(self.dex, opponent, self.trainer)
        return self.rules.team_of(self.dex, countering, self.random)

    def start_against(self, opponent: Opponent, team: list[BattleForm]) -> Battle:
        settings = BattleSettings(
            title=opponent.name,
            private=not opponent.is_boss,
            scenery=opponent.scenery,
            greeting=opponent.greeting,
        )
        foe = Participant(
            name=opponent.name, computer=opponent.skill, character=opponent.face, team=team
        )
        return self.start(settings, foe, {"opponent": opponent.slug})


@transaction.atomic
def fight_wild(trainer: Trainer, *, area: str = "", random: Random | None = None) -> Battle:
    """With no area, the one that suits the deck's best Pokémon, if the world has areas."""
    setup = _FightSetup(trainer, random)
    region, dex = setup.region, setup.dex
    if not region.has_wild:
        raise RefusedError("There are no wild Pokémon in this world.")
    if area:
        place = next((each for each in region.places if each.area.slug == area), None)
        if place is None:
            raise RefusedError("There is no such area.")
        if place.obstacle:
            raise RefusedError(f"{place.area.name} is closed. {place.obstacle}")
    else:
        place = region.place_for(max((form.get("level", 1) for form in setup.deck), default=1))
    where = place.area if place else None
    form = setup.rules.wild_foe(dex, setup.deck, where, setup.random)
    settings = BattleSettings(
        title=where.name if where else "The wild",
        wild=True,
        terrain=where.terrain if where else "",
        caught_before=has_caught(trainer, dex.species[form["species"]]),
        private=True,
        scenery=where.terrain if where else "grass",
    )
    foe = Participant(
        name=f"Wild {dex.species[form['species']].name}", computer="wild", team=[form]
    )
    return setup.start(settings, foe, {"area": where.slug if where else ""})


@transaction.atomic
def fight_boss(trainer: Trainer, *, opponent: str, random: Random | None = None) -> Battle:
    """The next leader, or one already beaten."""
    setup = _FightSetup(trainer, random)
    boss = next((each for each in setup.region.bosses if each.opponent.slug == opponent), None)
    if boss is None:
        raise RefusedError("There is no such opponent.")
    if boss.obstacle:
        raise RefusedError(f"You can’t challenge {boss.opponent.name} yet. {boss.obstacle}")
    return setup.start_against(boss.opponent, setup.team_of(boss.opponent))


@transaction.atomic
def fight_rival(trainer: Trainer, *, random: Random | None = None) -> Battle:
    setup = _FightSetup(trainer, random)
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
    setup = _FightSetup(trainer, random)
    dex, about = setup.dex, setup.region.roamers
    if waiting := waiting_roamer(trainer):
        return waiting
    if not about:
        raise RefusedError("There are no roaming trainers about.")
    opponent = roamers.next_roamer(trainer, about, setup.random)
    if opponent.team:
        team = setup.team_of(opponent)
    else:
        badges = len(setup.region.badges)
        team = setup.rules.roaming_team(dex, setup.deck, badges, setup.random)
    roamer, _ = Roamer.objects.update_or_create(
        trainer=trainer, defaults={"opponent": opponent.slug, "team": team}
    )
    return _roaming_trainer(dex, roamer)


def waiting_roamer(trainer: Trainer) -> RoamingTrainer | None:
    dex = current_dex(trainer.world)
    roamer = _waiting(dex, trainer)
    return _roaming_trainer(dex, roamer) if roamer else None


@transaction.atomic
def fight_roamer(trainer: Trainer, *, random: Random | None = None) -> Battle:
    setup = _FightSetup(trainer, random)
    roamer = _waiting(setup.dex, trainer)
    if roamer is None:
        raise RefusedError("That trainer has moved on.")
    opponent = setup.dex.opponents[roamer.opponent]
    leave_roamer(trainer)
    roamers.remember(trainer, opponent)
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
