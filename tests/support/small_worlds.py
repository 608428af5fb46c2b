"""Pokémon and wild battles of the small worlds, with nothing left to chance."""

from random import Random

import msgspec

from battles.adventure.purpose import Adventure
from battles.models import Battle
from battles.scenes import Scene
from battles.starting import Contender, start_battle
from battles.terms import Terms
from pokedex.snapshots import current_dex
from tests.support.players import latest
from trainers import bag, deck
from trainers.worlds import UPBRINGINGS


def rolled(world, species, level=1, **fields):
    return UPBRINGINGS[world].newcomer(current_dex(world), species, level, Random(1)) | fields


def reshape(trainer, **fields):
    """Changes every Pokémon of the deck."""
    upbringing = UPBRINGINGS[trainer.world]
    for pokemon in deck.deck_of(trainer):
        form = upbringing.battle_form(current_dex(trainer.world), pokemon, healed=False)
        upbringing.update(pokemon, msgspec.convert(form | fields, upbringing.set_class))


def forms_of(trainer):
    return deck.battle_team(current_dex(trainer.world), trainer, healed=False)


def wild(trainer, foe, seed="tests"):
    own = Contender(
        name=trainer.name, trainer=trainer, team=forms_of(trainer), bag=bag.counts(trainer)
    )
    return start_battle(
        world=trainer.world,
        purpose=Adventure.key,
        terms=Terms(title="The wild", wild=True),
        contenders=[own, Contender(name="Foe", computer="wild", team=[foe])],
        origin={"area": ""},
        seed=seed,
    )


def choices(battle):
    return Scene(latest(battle), 0).view.choices


def wound_foes(battle, hp):
    battle = latest(battle)
    state = battle.ruleset.load(battle.dex, battle.state)
    for fighter in state.sides[1].team:
        fighter.hp = hp
    Battle.objects.filter(pk=battle.pk).update(
        state=battle.ruleset.save(state), version=battle.version + 1
    )
