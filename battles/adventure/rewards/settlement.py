"""Settling a battle with its trainer, once, from the outcome.

What was earned is read from the battle's own Dex. It is applied to rows that an admin may have
changed or deleted since, so those are read with today's Dex and none is taken for granted.
"""

from random import Random

from battles.adventure.region.region_map import story_of
from battles.adventure.rewards.reports import Catch, Report
from battles.adventure.worlds import ADVENTURE_RULES
from battles.adventure.worlds.base import Fight
from battles.engine.contract import Outcome
from battles.models import Battle
from pokedex.dex.records import Opponent
from pokedex.snapshots import current_dex
from trainers.collection.deck import deck_summaries, welcome
from trainers.collection.experience import fighters_of, pay_shares
from trainers.inventory import bag
from trainers.locking import mark_changed
from trainers.models import Trainer, Triumph, Victory
from trainers.progress import badge_count, record_sightings, sightings
from trainers.worlds import OWNERSHIP_RULES


class Settlement:
    def __init__(self, battle: Battle, outcome: Outcome, trainer: Trainer, side: int = 0) -> None:
        self.battle, self.outcome, self.trainer = battle, outcome, trainer
        self.rules, self.ownership = ADVENTURE_RULES[battle.world], OWNERSHIP_RULES[battle.world]
        self.today = current_dex(battle.world)
        self.report = Report()
        self.fight = Fight(
            dex=battle.dex,
            team=battle.seats[side].entrant.team,
            foes=battle.seats[1 - side].entrant.team,
            wild=battle.settings.wild,
            result=outcome.result,
            own=outcome.sides[side],
            random=Random(f"{battle.seed}/rewards"),
        )
        self.fighters = fighters_of(trainer, self.fight.team)

    def settle(self) -> Report:
        """All that follows from one of the adventure's battles."""
        result = self.outcome.result
        self._count_the_cost()
        if result.winner != 1:
            self._pay_earnings()
        elif self.rules.heals_after_loss and not (self.fight.wild and result.ending == "forfeit"):
            self.ownership.heal(self.trainer)
            self.report.notes.append("Your Pokémon have been healed, free of charge.")
        if result.ending == "captured":
            self._keep_captive()
        if result.winner == 0 and "opponent" in self.battle.origin:
            self._beat(self.fight.dex.opponents[self.battle.origin["opponent"]])
        mark_changed(self.trainer)
        return self.report

    def _pay_earnings(self) -> None:
        shares, money = self.rules.earnings(self.fight)
        self._pay(money)
        self.report.gains = pay_shares(self.trainer, self.fighters, shares, self.fight.random)

    def _pay(self, money: int) -> None:
        if money and self.ownership.money_format:
            self.report.money += money
            self.trainer.money += money
            self.trainer.save(update_fields=["money"])

    def _count_the_cost(self) -> None:
        fight = self.fight
        for slot, pokemon in self.fighters.items():
            self.rules.carry_over(fight.dex, pokemon, fight.own.team[slot])
        if fight.own.items_used:
            owned = bag.counts(self.trainer)
            for slug in fight.own.items_used.keys() & owned.keys():
                bag.take(self.trainer, slug, min(owned[slug], fight.own.items_used[slug]))
        shown = self.battle.decisions.latest("number").view.sides[1].team
        met = [form["species"] for form, seen in zip(fight.foes, shown, strict=True) if seen]
        record_sightings(self.trainer, met)

    def _keep_captive(self) -> None:
        wild = self.fight.foes[0]
        slug = wild["species"]
        if slug not in self.today.species:
            name = self.fight.dex.species[slug].name
            self.report.notes.append(f"{name} can’t be kept: the host has removed its species.")
            return
        first = not sightings(self.trainer).get(slug)
        form = self.rules.captive(self.today, wild, self.outcome.sides[1].team[0])
        pokemon = welcome(self.today, self.trainer, form)
        self.report.catch = Catch(
            pokemon_id=pokemon.pk,
            species=slug,
            name=pokemon.name,
            level=pokemon.level,
            shiny=bool(form.get("shiny")),
            boxed=pokemon.position is None,
            first=first,
        )

    def _beat(self, opponent: Opponent) -> None:
        self._pay(opponent.prize)
        first = False
        if opponent.rank != "roaming":
            _, first = Victory.objects.get_or_create(
                trainer=self.trainer, opponent=opponent.slug, defaults={"badge": opponent.badge}
            )
            if opponent.rank == "champion" or opponent == story_of(self.fight.dex)[-1]:
                self._enter_hall_of_fame()
        reward = opponent.reward or ""
        if (first or opponent.rank == "roaming") and reward in self.today.items:
            bag.add(self.trainer, reward)
            self.report.item = self.ownership.gift_name(self.today, self.today.items[reward])
        if first and opponent.badge:
            badges = badge_count(self.trainer)
            areas = sorted(self.today.areas.values(), key=lambda area: area.order)
            self.report.badge = opponent.badge
            self.report.opened = [area.name for area in areas if area.badges_needed == badges]

    def _enter_hall_of_fame(self) -> None:
        team = [
            {
                "species": each.pokemon.species.slug,
                "name": each.pokemon.name,
                "level": each.pokemon.level,
                "shiny": each.shiny,
            }
            for each in deck_summaries(self.trainer)
        ]
        Triumph.objects.create(trainer=self.trainer, team=team)
        self.report.hall_of_fame = True
