"""What every battle of the adventure is made from."""

from random import Random

from battles.adventure.mode import Adventure
from battles.adventure.region import rivals, roamers
from battles.adventure.region.region_map import RegionMap
from battles.adventure.worlds import ADVENTURE_RULES
from battles.models import Battle
from battles.models.settings import BattleSettings
from battles.session.start import Participant, start_battle
from common.errors import RefusedError
from pokedex.dex.records import Area, Opponent, Species
from pokedex.snapshots import current_snapshot, dex_at
from trainers.collection.deck import battle_team
from trainers.inventory import bag
from trainers.locking import lock_for_own_battle
from trainers.models import Trainer
from trainers.progress import has_caught
from trainers.worlds import OWNERSHIP_RULES
from trainers.worlds.base import BattleForm

HOMES_BY_TYPE = {
    "air": "mountain", "water": "water", "fire": "volcano", "earth": "desert", "grass": "forest",
}  # fmt: skip
HOMES_BY_COLOUR = {
    "black": "cave", "blue": "water", "brown": "mountain", "green": "forest", "grey": "ruins",
    "pink": "grass", "purple": "tower", "red": "volcano", "white": "snow", "yellow": "desert",
}  # fmt: skip


class FightSetup:
    """A locked trainer about to fight, and the one Dex that the fight is made from."""

    def __init__(self, trainer: Trainer, random: Random | None) -> None:
        lock_for_own_battle(trainer)
        self.trainer, self.rules = trainer, ADVENTURE_RULES[trainer.world]
        self.snapshot = current_snapshot(trainer.world)
        self.dex = dex_at(self.snapshot)
        self.region = RegionMap(trainer, self.dex)
        self.deck = battle_team(self.dex, trainer, healed=False)
        self.random, self._repeatable = random or Random(), random is not None

    @property
    def can_fight(self) -> bool:
        return any(form.get("hp") != 0 for form in self.deck)

    @property
    def best_level(self) -> int:
        return max((int(form.get("level", 1)) for form in self.deck), default=1)

    def wild_area(self, slug: str) -> Area | None:
        """With no slug, the one that suits the deck's best Pokémon, if the world has areas."""
        region = self.region
        if not region.has_wild:
            raise RefusedError("There are no wild Pokémon in this world.")
        if not slug:
            place = region.place_for(self.best_level)
            return place.area if place else None
        place = next((each for each in region.places if each.area.slug == slug), None)
        if place is None:
            raise RefusedError("There is no such area.")
        if place.obstacle:
            raise RefusedError(f"{place.area.name} is closed. {place.obstacle}")
        return place.area

    def start(self, settings: BattleSettings, foe: Participant, origin: dict[str, str]) -> Battle:
        trainer = self.trainer
        if not self.can_fight:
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
        if not opponent.team:
            badges = len(self.region.badges)
            team = self.rules.roaming_team(self.dex, self.deck, badges, self.random)
            if self._is_doubles(opponent) and len(team) == 1:
                team += self.rules.roaming_team(self.dex, self.deck, badges, self.random)[:1]
            return team
        countering = rivals.with_counter(self.dex, opponent, self.trainer)
        return self.rules.team_of(self.dex, countering, self.random)

    def start_wild(self, form: BattleForm, area: Area | None) -> Battle:
        species = self.dex.species[form["species"]]
        settings = BattleSettings(
            title=area.name if area else "The wild",
            wild=True,
            terrain=area.terrain if area else "",
            caught_before=has_caught(self.trainer, species),
            private=True,
            scenery=area.terrain if area else _home_of(species),
        )
        foe = Participant(name=f"Wild {species.name}", computer="wild", team=[form])
        return self.start(settings, foe, {"area": area.slug if area else ""})

    def start_against(
        self, opponent: Opponent, team: list[BattleForm], *, area: Area | None = None
    ) -> Battle:
        """With an area, they were met while exploring it."""
        if opponent.rank == "roaming":
            roamers.remember(self.trainer, opponent)
        settings = BattleSettings(
            title=opponent.name,
            private=not opponent.is_boss,
            scenery=area.terrain if area else opponent.scenery,
            greeting=opponent.greeting,
            doubles=self._is_doubles(opponent) and len(team) > 1,
        )
        foe = Participant(
            name=opponent.name, computer=opponent.skill, character=opponent.face, team=team
        )
        met_in = {"area": area.slug} if area else {}
        return self.start(settings, foe, {"opponent": opponent.slug, **met_in})

    def _is_doubles(self, opponent: Opponent) -> bool:
        return opponent.doubles and self.trainer.world == "gen3" and len(self.deck) > 1


def _home_of(species: Species) -> str:
    """Where it is met in a world without areas."""
    by_type = (HOMES_BY_TYPE[slug] for slug in species.types if slug in HOMES_BY_TYPE)
    return next(by_type, HOMES_BY_COLOUR.get(species.colour or "", "grass"))
