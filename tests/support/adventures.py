"""Owned Pokémon and adventure battles for tests, with nothing left to chance."""

from random import Random

from battles.adventure.mode import Adventure
from battles.adventure.models import Finding
from battles.adventure.rewards.reports import report_of
from battles.models.settings import BattleSettings
from battles.session.start import Participant, start_battle
from pokedex.snapshots import current_dex
from tests.support.players import answer, latest, make_trainer
from trainers.collection import deck
from trainers.inventory import bag
from trainers.models import Exploration, Victory
from trainers.worlds import OWNERSHIP_RULES


def form(species, level, *moves, **fields):
    rolled = OWNERSHIP_RULES["gen3"].newcomer(current_dex("gen3"), species, level, Random(1))
    return {**rolled, "moves": list(moves or rolled["moves"]), **fields}


def give(trainer, species, level, *moves, **fields):
    newcomer = form(species, level, *moves, **fields)
    return reread(trainer, deck.welcome(current_dex("gen3"), trainer, newcomer))


def trainer_with(species, level, *moves, name="Red", items=None, **fields):
    """A trainer whose only Pokémon is this one."""
    trainer = make_trainer(name)
    trainer.pokemon.all().delete()
    for slug, count in (items or {}).items():
        bag.add(trainer, slug, count)
    return trainer, give(trainer, species, level, *moves, **fields)


def reread(trainer, pokemon):
    return deck.owned(trainer, pokemon.pk)


def moves_of(trainer, pokemon):
    return [known.move.slug for known in reread(trainer, pokemon).moves.all()]


def award_badges(trainer, count):
    leaders = [each for each in current_dex("gen3").opponents.values() if each.is_boss]
    for leader in sorted(leaders, key=lambda each: each.order)[:count]:
        Victory.objects.create(trainer=trainer, opponent=leader.slug, badge=leader.badge)


def come_upon(trainer, discovery, area="viridianforest"):
    """As if the last outing had turned it up."""
    exploration, _ = Exploration.objects.get_or_create(trainer=trainer)
    Finding.objects.filter(exploration=exploration).delete()
    return Finding.objects.create(exploration=exploration, discovery=discovery, area=area)


def against(trainer, *foes, opponent=None):
    """An adventure battle with these foes: wild, unless they are an opponent's."""
    own = deck.battle_team(current_dex("gen3"), trainer, healed=False)
    return start_battle(
        world="gen3",
        mode=Adventure.key,
        settings=BattleSettings(title="Test", wild=opponent is None),
        participants=[
            Participant(name=trainer.name, trainer=trainer, team=own, bag=bag.counts(trainer)),
            Participant(name="Foe", computer="wild", team=foes),
        ],
        origin={"opponent": opponent} if opponent else {"area": "route1"},
        seed="tests",
    )


def finish(battle, *choices):
    """Makes the choices, repeating the last until the end, and returns the report."""
    choices = list(choices)
    while not latest(battle).finished:
        answer(battle, 0, choices.pop(0) if len(choices) > 1 else choices[0])
    return report_of(latest(battle).seats[0])
