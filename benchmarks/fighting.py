"""A scripted player's battle against the computer, through the one write path."""

from collections.abc import Callable

from battles.engine.views import View
from battles.models import Battle
from battles.runtime import jobs
from battles.runtime.context import Runtime
from battles.session import play
from common.errors import RefusedError

RUNTIME = Runtime()


def fight_out(battle: Battle, choose: Callable[[Battle, View], str]) -> Battle:
    """As side 0. Gives the finished battle."""
    while not battle.finished:
        if 0 in battle.awaited:
            choice = choose(battle, battle.ruleset.view(battle.load_state(), 0, for_search=True))
            try:
                play.choose(RUNTIME, battle.pk, side=0, decision=battle.decision, choice=choice)
            except RefusedError:
                # Something hidden forbade it. The next view shows the cause.
                if Battle.objects.get(pk=battle.pk).version == battle.version:
                    raise
        else:
            jobs.run_due(RUNTIME, subjects=[battle.pk])
        battle = Battle.objects.get(pk=battle.pk)
    return battle
