"""The processor time that the review of 50 turns takes, between two people with OU teams."""

import time
from itertools import count
from random import Random

import msgspec
from django.conf import settings

from battles.ai.players import choose_by_rules
from battles.engine.luck import SeededLuck
from battles.lobby.matchmaking.matches import Match
from battles.lobby.models import Format
from battles.models import Battle
from battles.review.analysis import judge_some
from battles.review.reports import review_for
from battles.runtime.context import Runtime
from battles.session import play
from battles.session.start import Participant, start_battle
from benchmarks.clients import sign_up
from benchmarks.verdict import conclude
from pokedex.snapshots import current_dex
from pokedex.worlds.gen3.teams.drafts import battle_set
from pokedex.worlds.gen3.teams.rentals import read_rentals

TURNS = 50
TEAMS = ("sandandspikes", "thelonggame")


def played(runtime: Runtime, seed: int) -> Battle:
    """By `normal`'s rules, until it ends or is given up after the last turn."""
    dex, random = current_dex("gen3"), Random(0)
    rentals = {each.slug: each for each in read_rentals(dex, settings.FIXTURES_DIR)}
    participants = []
    for side, slug in enumerate(TEAMS):
        trainer = sign_up(f"player{seed}{side}").trainer
        team = msgspec.to_builtins([battle_set(dex, one, random) for one in rentals[slug].drafts])
        participants.append(Participant(name=trainer.name, trainer=trainer, team=team))
    battle = start_battle(
        world="gen3",
        mode=Match.key,
        settings=Format.objects.get(slug="gen3ou").rules.settings(),
        participants=participants,
        origin={"picks": ["", ""], "bag": False},
        seed=str(seed),
    )
    luck = SeededLuck(seed)
    while not battle.finished:
        side = battle.awaited[0]
        view = battle.ruleset.view(battle.load_state(), side, for_search=True)
        choice = choose_by_rules(battle.ruleset, battle.dex, view, luck)
        choice = play.FORFEIT if battle.turn > TURNS else choice
        play.choose(runtime, battle.pk, side=side, decision=battle.decision, choice=choice)
        battle = Battle.objects.get(pk=battle.pk)
    return battle


def main() -> None:
    runtime = Runtime()
    battle = next(each for seed in count() if (each := played(runtime, seed)).turn > TURNS)
    review_for(battle, 0)
    began = time.process_time()
    while judge_some(runtime, battle.pk) is not None:
        pass
    seconds = round(time.process_time() - began, 1)
    figures = {"seconds": seconds, "graded": len(review_for(battle, 0).decisions)}
    conclude(figures, at_most={"seconds": 10}, at_least={"graded": TURNS // 2})


if __name__ == "__main__":
    main()
