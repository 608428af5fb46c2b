"""How many battles the adventure takes: a scripted player becomes Champion with each starter.

It calls only the services that the screens call, and fights as the `normal` computer player does.
Run as `python -m benchmarks campaign [STARTER…] [--seed N]`.
"""

import argparse
from random import Random
from statistics import median

from battles.adventure import fights
from battles.adventure.exploration import findings, outings
from battles.adventure.region.region_map import RegionMap
from battles.ai.players import choose_by_rules
from battles.engine.luck import SeededLuck
from battles.engine.views import View
from battles.models import Battle
from benchmarks.fighting import fight_out
from benchmarks.verdict import conclude
from pokedex.snapshots import current_dex
from trainers.collection import deck, items, raising
from trainers.collection.starters import start_trainer, starters_of
from trainers.inventory import bag, shop
from trainers.models import Pokemon

WORLD = "gen3"
GIVES_UP_AFTER = 600
TRAINING_AFTER_A_LOSS = 3
SUPPLIES = [
    (("pokeball", "greatball", "ultraball"), 5),
    (("potion", "superpotion", "hyperpotion"), 3),
    (("revive",), 1),
]


class Campaign:
    def __init__(self, starter: str, seed: int) -> None:
        self.random = Random(f"{starter}/{seed}")
        self.dex = current_dex(WORLD)
        self.trainer = start_trainer(
            world=WORLD, name=starter, starters=[starter], random=self.random
        )
        self.battles = self.losses = self.rivals = 0
        self.milestones: list[int] = []
        """How many battles it had fought on beating each boss."""

    def run(self) -> bool:
        """Fights a boss or the rival when up to it, fills the deck as badges come, else trains."""
        trainer, random, training = self.trainer, self.random, 0
        while self.battles < GIVES_UP_AFTER:
            self.look_after_the_deck()
            region, team = RegionMap(trainer), deck.deck_of(trainer)
            if (boss := region.next_boss) is None:
                return True
            rival = region.rival
            if rival and team[0].level >= rival.team[-1][1] and training <= 0:
                if self.fight(fights.fight_rival(trainer, random=random)):
                    self.rivals += 1
                else:
                    training = TRAINING_AFTER_A_LOSS
                continue
            if team[0].level >= boss.recommended_level and training <= 0:
                slug = boss.opponent.slug
                if self.fight(fights.fight_boss(trainer, opponent=slug, random=random)):
                    self.milestones.append(self.battles)
                else:
                    self.losses, training = self.losses + 1, TRAINING_AFTER_A_LOSS
                continue
            training -= 1
            if len(team) < min(6, 2 + len(region.badges)):
                self.explore(team)
            else:
                fights.meet_roamer(trainer, random=random)
                self.fight(fights.fight_roamer(trainer, random=random))
        return False

    def explore(self, team: list[Pokemon]) -> None:
        """At a discovery, it takes the first option that it can afford."""
        trainer, random = self.trainer, self.random
        outing = outings.explore(trainer, random=random)
        battle = outing if isinstance(outing, Battle) else None
        if scene := findings.view_of(trainer):
            label = next((each.label for each in scene.offers if not each.obstacle), "")
            _, battle = findings.answer(
                trainer, finding_id=scene.finding.pk, label=label, random=random
            )
        if battle:
            self.fight(battle, team if battle.settings.wild else None)

    def fight(self, battle: Battle, catching_for: list[Pokemon] | None = None) -> bool:
        self.battles += 1

        def choose(battle: Battle, view: View) -> str:
            luck, throw = (
                SeededLuck(str(self.random.random())),
                self.throw(view, catching_for or []),
            )
            return throw or choose_by_rules(battle.ruleset, battle.dex, view, luck)

        return fight_out(battle, choose).winner == 0

    def throw(self, view: View, team: list[Pokemon]) -> str | None:
        """Throws at a wild Pokémon that brings a new type, while its own is healthy."""
        own, wild = (side.team[side.active] for side in view.sides)
        covered = {kind for each in team for kind in self.dex.species[each.species.slug].types}
        if team and own and wild and own.percent > 40 and set(wild.types) - covered:
            return next((each.choice for each in view.options if each.kind == "capture"), None)
        return None

    def look_after_the_deck(self) -> None:
        trainer = self.trainer
        deck.heal(trainer)
        for pokemon, evolution_options in raising.open_questions(trainer).evolutions:
            raising.evolve(trainer, pokemon_id=pokemon.pk, into=evolution_options[0].into)
        while moves := raising.open_questions(trainer).moves:
            pokemon, move, _ = moves[0]
            if forget := self.makes_way_for(pokemon, move.slug):
                raising.learn(trainer, pokemon_id=pokemon.pk, move=move.slug, forget=forget)
            else:
                raising.decline_move(trainer, pokemon_id=pokemon.pk, move=move.slug)
        best = max(deck.deck_of(trainer), key=lambda pokemon: pokemon.level)
        deck.move_in_deck(trainer, pokemon_id=best.pk, position=0)
        self.stock_up()
        self.teach_machines()

    def stock_up(self) -> None:
        on_sale = {
            ware.article.slug: ware for ware in shop.wares(self.trainer) if not ware.obstacle
        }
        for kinds, wanted in SUPPLIES:
            if ware := next((on_sale[slug] for slug in reversed(kinds) if slug in on_sale), None):
                quantity = min(wanted - ware.owned, self.trainer.money // ware.article.price)
                if quantity > 0:
                    shop.buy(self.trainer, item=ware.article.slug, quantity=quantity)

    def teach_machines(self) -> None:
        for item in bag.counts(self.trainer):
            move = self.dex.items[item].teaches
            for summary, use in items.targets(self.trainer, item) if move else []:
                if not use.obstacle and (forget := self.makes_way_for(summary.pokemon, move)):
                    items.use_item(
                        self.trainer, item=item, pokemon_id=summary.pokemon.pk, move=forget
                    )
                    break

    def makes_way_for(self, pokemon: Pokemon, new: str) -> str | None:
        """The move to forget: the weakest, where a second attack of a type counts for little."""
        types = self.dex.species[pokemon.species.slug].types
        moves = [self.dex.moves[each.move.slug] for each in pokemon.moves.all()]
        moves.append(self.dex.moves[new])
        power = {
            move.slug: move.power
            * (move.accuracy or 100)
            * (1.5 if move.type in types else 1)
            * (0.5 if move.special else 1)
            for move in moves
        }
        worth = {
            move.slug: power[move.slug]
            / (1 + sum(o.type == move.type and power[o.slug] > power[move.slug] for o in moves))
            for move in reversed(moves)
        }
        weakest: str = min(worth, key=lambda slug: worth[slug])
        return None if weakest == new else weakest


def main() -> None:
    everyone = [species.slug for species in starters_of(WORLD)]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("starters", nargs="*", default=everyone)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    campaigns, champions = [], 0
    for starter in options.starters:
        campaign = Campaign(starter, options.seed)
        champions += campaign.run()
        campaigns.append(campaign)
        levels = [pokemon.level for pokemon in deck.deck_of(campaign.trainer)]
        print(
            f"{starter}: {campaign.battles} battles, {campaign.losses} lost to bosses; "
            f"rival beaten {campaign.rivals} times; "
            f"bosses beaten at {campaign.milestones}; final levels {levels}",
            flush=True,
        )
    first_badges = [(each.milestones or [GIVES_UP_AFTER])[0] for each in campaigns]
    figures = {
        "starters": len(campaigns),
        "champions": champions,
        "rival_wins": median(each.rivals for each in campaigns),
        "first_badge_battles": median(first_badges),
        "battles": median(each.battles for each in campaigns),
    }
    limits = {"first_badge_battles": 15, "battles": 400}
    conclude(figures, at_most=limits, at_least={"champions": len(campaigns), "rival_wins": 5})


if __name__ == "__main__":
    main()
