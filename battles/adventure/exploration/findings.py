"""The discovery that a trainer stands before: what it offers, and answering it once."""

from dataclasses import dataclass
from random import Random
from typing import NamedTuple, get_args

from django.db import transaction

from battles.adventure.fight_setup import FightSetup
from battles.adventure.models import Finding, FindingOutcome
from battles.models import Battle
from common.errors import RefusedError
from pokedex.dex import AnyDex, art
from pokedex.dex.discoveries import Discovery, DiscoveryOption
from pokedex.dex.records import Area, Opponent, Species
from pokedex.snapshots import current_dex
from trainers.collection.experience import Share, fighters_of, pay_shares
from trainers.inventory import bag
from trainers.locking import lock, mark_changed
from trainers.models import Trainer
from trainers.worlds import OWNERSHIP_RULES

WALKED_ON = "You leave it be, and walk on."


class Offer(NamedTuple):
    label: str
    terms: str
    """Its cost, odds and kind of reward, so that a choice is a fair one."""
    obstacle: str


@dataclass(frozen=True)
class FindingView:
    """A finding, as a screen shows it."""

    finding: Finding
    discovery: Discovery
    area: Area | None
    offers: list[Offer]
    opponent: Opponent | None
    species: Species | None

    @property
    def terrain(self) -> str:
        return self.area.terrain if self.area else "grass"

    @property
    def face(self) -> str:
        """The portrait that is its picture, if it is of a person."""
        picture = self.discovery.picture or (self.opponent.face if self.opponent else "")
        return picture if picture in get_args(art.Portrait) else ""

    @property
    def kind(self) -> str:
        if len(self.offers) > 1:
            return "A choice"
        return "A trainer" if self.opponent else "A rare Pokémon" if self.species else "A find"


def view_of(trainer: Trainer) -> FindingView | None:
    """The latest finding, answered or not. One that an admin has since deleted is gone."""
    dex = current_dex(trainer.world)
    finding = Finding.objects.filter(exploration=trainer.pk, discovery__in=dex.discoveries).first()
    if finding is None:
        return None
    discovery = dex.discoveries[finding.discovery]
    options, owned = discovery.options, bag.counts(trainer)
    return FindingView(
        finding,
        discovery,
        area=dex.areas.get(finding.area),
        offers=[
            Offer(
                each.label,
                _terms(dex, each, told=len(options) > 1),
                _obstacle(dex, trainer, owned, each),
            )
            for each in options
        ],
        opponent=next((dex.opponents[each.opponent] for each in options if each.opponent), None),
        species=next((dex.species[each.species] for each in options if each.species), None),
    )


@transaction.atomic
def answer(
    trainer: Trainer, *, finding_id: int, label: str, random: Random | None = None
) -> tuple[FindingOutcome, Battle | None]:
    """Takes the option with this label, or with none walks on. A second answer changes nothing."""
    lock(trainer)
    scene = view_of(trainer)
    if scene is None or scene.finding.pk != finding_id:
        raise RefusedError("You have moved on since then.")
    finding, battle = scene.finding, None
    if finding.outcome:
        return finding.outcome, None
    finding.outcome = FindingOutcome(text=WALKED_ON)
    if label:
        option = next((each for each in scene.discovery.options if each.label == label), None)
        if option is None:
            raise RefusedError("That is not one of the options.")
        finding.outcome, battle = _take(trainer, scene, option, random)
        exploration = finding.exploration
        exploration.found = sorted({*exploration.found, finding.discovery})
        exploration.save(update_fields=["found"])
    finding.save(update_fields=["outcome"])
    return finding.outcome, battle


def _take(
    trainer: Trainer, scene: FindingView, option: DiscoveryOption, random: Random | None
) -> tuple[FindingOutcome, Battle | None]:
    setup = FightSetup(trainer, random)
    dex = setup.dex
    if obstacle := _obstacle(dex, trainer, bag.counts(trainer), option):
        raise RefusedError(obstacle)
    lucky = setup.random.randrange(100) < option.chance
    receipt = [*_charge(setup, option), *(_reward(setup, option) if lucky else ())]
    mark_changed(trainer)
    outcome = FindingOutcome(
        text=option.success if lucky else option.failure, receipt=receipt, lucky=lucky
    )
    if not lucky or not (option.species or option.opponent):
        return outcome, None
    # The deck may have grown just now.
    return outcome, _fight(FightSetup(trainer, random), scene.area, option)


def _charge(setup: FightSetup, option: DiscoveryOption) -> list[str]:
    trainer, lines = setup.trainer, []
    if price := _money(setup.dex, option.cost):
        trainer.money -= option.cost
        trainer.save(update_fields=["money"])
        lines.append(f"You paid {price}.")
    if option.cost_item:
        lines.append(f"You gave up 1 × {bag.take(trainer, option.cost_item).name}.")
    return lines


def _reward(setup: FightSetup, option: DiscoveryOption) -> list[str]:
    trainer, lines = setup.trainer, []
    if amount := _money(setup.dex, option.money):
        trainer.money += option.money
        trainer.save(update_fields=["money"])
        lines.append(f"You got {amount}.")
    if option.item:
        bag.add(trainer, option.item, option.quantity)
        lines.append(f"You got {option.quantity} × {setup.dex.items[option.item].name}.")
    if option.experience:
        deck = fighters_of(trainer, setup.deck)
        shares = dict.fromkeys(deck, Share(option.experience))
        for gain in pay_shares(trainer, deck, shares, setup.random):
            lines += gain.growth.lines
    return lines


def _fight(setup: FightSetup, area: Area | None, option: DiscoveryOption) -> Battle:
    if option.opponent:
        opponent = setup.dex.opponents[option.opponent]
        return setup.start_against(opponent, setup.team_of(opponent), area=area)
    assert option.species
    levels = [each.max_level for each in area.encounters] if area else []
    level = max(levels, default=setup.best_level)
    ownership = OWNERSHIP_RULES[setup.trainer.world]
    return setup.start_wild(
        ownership.newcomer(setup.dex, option.species, level, setup.random), area
    )


def _terms(dex: AnyDex, option: DiscoveryOption, *, told: bool) -> str:
    """With nothing to choose between, the reward is not `told`: it stays a surprise."""
    price = [
        _money(dex, option.cost),
        option.cost_item and f"1 × {dex.items[option.cost_item].name}",
    ]
    prize = [
        _money(dex, option.money),
        option.item and f"{option.quantity} × {dex.items[option.item].name}",
        "experience" if option.experience else "",
        "a battle" if option.species or option.opponent else "",
    ]
    costs, brings = (" and ".join(filter(None, each)) for each in (price, prize))
    odds = f"{option.chance}% chance of" if option.chance < 100 else "Brings"
    terms = [costs and f"Costs {costs}", (told or costs) and brings and f"{odds} {brings}"]
    return " · ".join(filter(None, terms))


def _obstacle(dex: AnyDex, trainer: Trainer, owned: dict[str, int], option: DiscoveryOption) -> str:
    if (price := _money(dex, option.cost)) and trainer.money < option.cost:
        return f"You don’t have {price}."
    if option.cost_item and option.cost_item not in owned:
        return f"You have no {dex.items[option.cost_item].name}."
    return ""


def _money(dex: AnyDex, amount: int) -> str:
    """Empty for none, and in a world without money."""
    return OWNERSHIP_RULES[dex.world].money(amount) if amount else ""
