"""What would help a deck against a team.

The types suggest a few changes of each kind. Each is then tried with `Opposition.outlook`, and
the best of a kind becomes a tip only if it really moves the odds.
"""

from collections.abc import Iterator
from heapq import nlargest
from random import Random
from typing import Literal, NamedTuple

from battles.adventure.advice.coverage import Coverage
from battles.adventure.advice.growing import at_level, learned_between, with_move
from battles.adventure.region.outlook import READY, Opposition
from battles.adventure.region.region_map import Place, RegionMap, WildSpecies
from pokedex.dex.growth import MAX_LEVEL
from trainers.collection import box, deck
from trainers.inventory import bag, shop
from trainers.worlds import OWNERSHIP_RULES
from trainers.worlds.base import BattleForm

TRIED_OF_A_KIND = 8
WORTH_TELLING = 0.12
"""The least gain in margin."""
LEVELS_AHEAD = 6
BOXED_CONSIDERED = 30
_TRAINING_STEPS = (1, 2, 3, 4, 6, 8, 10, 15)


class Tip(NamedTuple):
    kind: Literal["lead", "box", "catch", "learn", "machine", "train", "medicine"]
    title: str
    detail: str
    species: str = ""
    """Whose picture goes with it."""
    unseen: bool = False
    """Whether that species is still a secret from the trainer."""
    area: str = ""
    item: str = ""
    """Set where the item is in the bag."""
    pocket: str = ""
    """Set where it must be bought."""


Trial = tuple[Tip, list[BattleForm]]
"""A tip, and the deck that following it would give."""


class Coach:
    def __init__(self, region: RegionMap, foes: Opposition) -> None:
        self._region, self._foes, self._coverage = region, foes, Coverage(foes)
        self._dex, self._trainer = region.dex, region.trainer
        self._ownership = OWNERSHIP_RULES[region.dex.world]
        self._pokemon = deck.deck_of(region.trainer)
        self._deck = [
            self._ownership.battle_form(self._dex, each, healed=True) for each in self._pokemon
        ]
        self._level = max(each.level for each in self._pokemon)
        self._bag = bag.counts(region.trainer)
        self._on_sale = {
            ware.article.slug: ware.article
            for ware in shop.wares(self._trainer)
            if not ware.obstacle
        }
        self.outlook = foes.outlook(self._deck)

    def tips(self) -> list[Tip]:
        """The most helpful first. Plain training and medicine come last, as they always help."""
        kinds = (self._leads(), self._boxed(), self._catches(), self._moves(), self._machines())
        gains = []
        for trials in kinds:
            tried = [(self._foes.outlook(team).margin, tip) for tip, team in trials]
            # Of changes that all make the deck ready, the first is the cheapest to make.
            best = max(tried, key=lambda each: min(each[0], self._enough), default=None)
            if best and best[0] >= self.outlook.margin + WORTH_TELLING:
                gains.append(best)
        gains.sort(key=lambda each: -min(each[0], self._enough))
        return [*(tip for _, tip in gains), *self._training(), *self._medicine()]

    @property
    def _enough(self) -> float:
        return max(READY, self.outlook.margin) + WORTH_TELLING

    def _leads(self) -> Iterator[Trial]:
        for slot, pokemon in enumerate(self._pokemon[1:], 1):
            detail = f"It makes a better start than {self._pokemon[0].name}."
            tip = Tip("lead", f"Send {pokemon.name} out first", detail, pokemon.species.slug)
            yield tip, self._led_by(self._deck[slot], instead_of=slot)

    def _boxed(self) -> Iterator[Trial]:
        strongest = box.boxed(self._trainer, order="level")[:BOXED_CONSIDERED]
        forms = [
            (each, self._ownership.battle_form(self._dex, each, healed=True)) for each in strongest
        ]
        for pokemon, form in nlargest(
            TRIED_OF_A_KIND, forms, key=lambda each: self._coverage.promise(each[1])
        ):
            title = f"Fetch {pokemon.name} from your box"
            yield (
                Tip("box", title, self._coverage.praise(form), form["species"]),
                self._led_by(form),
            )

    def _catches(self) -> Iterator[Trial]:
        owned = {form["species"] for form in self._deck}
        found: dict[str, tuple[Place, WildSpecies]] = {}
        for place in self._region.places:
            for wild in place.residents if not place.obstacle else ():
                slug = wild.species.slug
                if slug not in owned and (
                    slug not in found or wild.percent > found[slug][1].percent
                ):
                    found[slug] = place, wild
        forms = []
        for slug, (place, wild) in found.items():
            met_at = max(each.max_level for each in place.area.encounters if each.species == slug)
            form = self._ownership.newcomer(self._dex, slug, met_at, Random(0))
            forms.append((place, wild, met_at, at_level(self._dex, form, self._level - 1)))
        likeliest = nlargest(
            TRIED_OF_A_KIND, forms, key=lambda each: self._coverage.promise(each[3])
        )
        for place, wild, met_at, form in sorted(likeliest, key=lambda each: -each[1].percent):
            species, types = wild.species, self._dex.types
            kind = "/".join(types[slug].name for slug in species.types)
            who = species.name if wild.seen else f"the {kind} type"
            raised = f"Raise it to level {form['level']}. " if form["level"] > met_at else ""
            detail = f"{wild.percent}% of meetings there. {raised}{self._coverage.praise(form)}"
            title = f"Catch {who} at {place.area.name}"
            tip = Tip("catch", title, detail, species.slug, not wild.seen, place.area.slug)
            yield tip, self._led_by(form)

    def _moves(self) -> Iterator[Trial]:
        soon = [
            (slot, learned)
            for slot, pokemon in enumerate(self._pokemon)
            for learned in learned_between(
                self._dex.species[pokemon.species.slug],
                pokemon.level,
                max(self._level, pokemon.level + LEVELS_AHEAD),
            )
            if self._coverage.force(learned.move)
        ]
        for slot, learned in nlargest(
            TRIED_OF_A_KIND, soon, key=lambda each: self._coverage.force(each[1].move)
        ):
            pokemon, move = self._pokemon[slot], self._dex.moves[learned.move]
            grown = with_move(
                self._dex, at_level(self._dex, self._deck[slot], learned.level), move.slug
            )
            title = f"Raise {pokemon.name} to level {learned.level}"
            detail = f"It learns {self._coverage.praise_of_move(move.slug)}."
            yield Tip("learn", title, detail, pokemon.species.slug), self._with(grown, slot)

    def _machines(self) -> Iterator[Trial]:
        dex, ownership = self._dex, self._ownership
        lessons = [
            (slot, item, move)
            for item in dict.fromkeys([*self._bag, *self._on_sale])
            if (move := ownership.move_taught_by(dex.items[item])) and self._coverage.force(move)
            for slot, pokemon in enumerate(self._pokemon)
            if not ownership.item_use(dex, pokemon, dex.items[item]).obstacle
        ]

        def promise(lesson: tuple[int, str, str]) -> float:
            slot, item, move = lesson
            within_reach = item in self._bag or dex.items[item].price <= self._trainer.money
            return self._coverage.force(move) * self._pokemon[slot].level * (1 + within_reach)

        for slot, item, move in nlargest(TRIED_OF_A_KIND, lessons, key=promise):
            pokemon, name = self._pokemon[slot], dex.moves[move].name
            detail = f"{dex.items[item].name} teaches {self._coverage.praise_of_move(move)}."
            tip = Tip("machine", f"Teach {pokemon.name} {name}", detail, pokemon.species.slug)
            taught = with_move(dex, self._deck[slot], move)
            yield self._sourced(tip, item), self._with(taught, slot)

    def _training(self) -> Iterator[Tip]:
        if self.outlook.margin >= READY:
            return
        place = self._region.place_for(self._level)
        where, area = (f" at {place.area.name}", place.area.slug) if place else ("", "")
        for levels in (each for each in _TRAINING_STEPS if self._level + each <= MAX_LEVEL):
            grown = [at_level(self._dex, form, form["level"] + levels) for form in self._deck]
            if self._foes.outlook(grown).margin >= READY:
                detail = f"This team would be ready with its best at level {self._level + levels}."
                yield Tip("train", f"Train{where}", detail, area=area)
                return
        if self._level < MAX_LEVEL:
            yield Tip("train", f"Train{where}", "Levels alone will take a long time.", area=area)

    def _medicine(self) -> Iterator[Tip]:
        """The smallest that gives back half of the deck's longest bar, else the largest."""
        need = max(each.max_hp for each in deck.summaries(self._trainer, self._pokemon)) / 2
        items = (self._dex.items[slug] for slug in [*self._bag, *self._on_sale])
        remedies = sorted((item for item in items if item.heal), key=lambda item: item.heal)
        if remedies:
            best = next((item for item in remedies if item.heal >= need), remedies[-1])
            detail = f"It restores up to {best.heal} HP in mid-battle."
            yield self._sourced(Tip("medicine", f"Bring a spare {best.name}", detail), best.slug)

    def _sourced(self, tip: Tip, item: str) -> Tip:
        if count := self._bag.get(item):
            return tip._replace(detail=f"{tip.detail} You have {count}.", item=item)
        ware = self._on_sale[item]
        price = f"The shop sells it for {self._ownership.money(ware.price)}."
        return tip._replace(detail=f"{tip.detail} {price}", pocket=ware.pocket)

    def _with(self, form: BattleForm, slot: int) -> list[BattleForm]:
        return [*self._deck[:slot], form, *self._deck[slot + 1 :]]

    def _led_by(self, form: BattleForm, instead_of: int | None = None) -> list[BattleForm]:
        """A newcomer to a full deck takes the place of the lowest level."""
        if instead_of is None and len(self._deck) == self._ownership.deck_size:
            instead_of = min(range(len(self._deck)), key=lambda slot: self._deck[slot]["level"])
        return [form, *(each for slot, each in enumerate(self._deck) if slot != instead_of)]
