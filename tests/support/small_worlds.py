"""Pokémon and wild battles of the small worlds, with nothing left to chance."""

from random import Random

import msgspec

from battles.adventure.mode import Adventure
from battles.models import Battle
from battles.models.settings import BattleSettings
from battles.session.start import Participant, start_battle
from battles.session.viewer_state import ViewerState
from pokedex.snapshots import current_dex
from tests.support.players import latest
from trainers.collection import deck
from trainers.inventory import bag
from trainers.worlds import OWNERSHIP_RULES


def rolled(world, species, level=1, **fields):
    return OWNERSHIP_RULES[world].newcomer(current_dex(world), species, level, Random(1)) | fields


def reshape(trainer, **fields):
    """Changes every Pokémon of the deck."""
    ownership = OWNERSHIP_RULES[trainer.world]
    for pokemon in deck.deck_of(trainer):
        form = ownership.battle_form(current_dex(trainer.world), pokemon, healed=False)
        ownership.update(pokemon, msgspec.convert(form | fields, ownership.set_class))


def forms_of(trainer):
    return deck.battle_team(current_dex(trainer.world), trainer, healed=False)


def wild(trainer, foe, seed="tests"):
    own = Participant(
        name=trainer.name, trainer=trainer, team=forms_of(trainer), bag=bag.counts(trainer)
    )
    return start_battle(
        world=trainer.world,
        mode=Adventure.key,
        settings=BattleSettings(title="The wild", wild=True),
        participants=[own, Participant(name="Foe", computer="wild", team=[foe])],
        origin={"area": ""},
        seed=seed,
    )


def choices(battle):
    return ViewerState.of(latest(battle), 0).view.choices


def wound_foes(battle, hp):
    battle = latest(battle)
    state = battle.load_state()
    for fighter in state.sides[1].team:
        fighter.hp = hp
    Battle.objects.filter(pk=battle.pk).update(
        state=battle.ruleset.save(state), version=battle.version + 1
    )
