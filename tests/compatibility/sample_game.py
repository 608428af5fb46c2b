"""A small server with some of everything, caught in mid-play."""

import io
from random import Random

from PIL import Image

from battles.adventure import fights
from battles.lobby.matchmaking import challenges
from battles.lobby.matchmaking.matches import start_match
from battles.lobby.models import Format
from battles.lobby.practice import start_practice
from battles.review.reports import review_for
from battles.runs.services import start_free
from battles.runtime.context import Runtime
from battles.session.viewer_state import ViewerState
from battles.tournaments.services.rounds import run_jobs
from pokedex.models import Picture, Species
from pokedex.worlds import WORLDS
from tests.support.players import answer, duel, latest, make_trainer, play_out, pokemon
from tests.support.runs import staged, step
from tests.support.runtime import run_due
from tests.support.saves import veteran
from tests.support.teams import build_team
from tests.support.tournaments import NAMES, play_round, running_event, sit_down, tables
from trainers.accounts.bots import create_bot
from trainers.models import Account, HouseRules


def stage():
    """Gives the veteran of each world, and what the tests need to find their way about."""
    HouseRules.objects.create(wild_log_days=45)
    veterans = {world: veteran(world) for world in WORLDS}
    build_team(veterans["gen3"].account)
    Picture.objects.create(species=Species.objects.get(world="gen3", slug="mew"), png=_square())
    finished, event = _rated_battle(), _tournament()
    Account.objects.filter(username="Oak").update(is_staff=True, is_superuser=True)
    challenge = challenges.send(veterans["gen3"], Format.objects.get(slug="random"))
    return veterans, {
        "finished": finished.pk,
        "winner": finished.seats[finished.winner].trainer_id,
        "challenge": challenge.pk,
        "duel": _duel().pk,
        "running": {world: _against_the_computer(world).pk for world in WORLDS},
        "tournament": event.pk,
        "entrants": NAMES[:4],
        "last_blows": [_doubles()],
        "runs": [_run()],
        "bots": {"Tin": create_bot(veterans["gen3"].account, "Tin")[1]},
    }


def _square():
    Image.new("RGB", (8, 8), "teal").save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def _rated_battle():
    players = [(make_trainer(name), "") for name in ("Blue", "Green")]
    battle = play_out(start_match(Format.objects.get(slug="raised"), players, rated=True))
    while review_for(battle, 0).progress < 100:
        run_due(subjects=[battle.pk])
    return battle


def _duel():
    """Under weather, spikes, a substitute and a clock, with one choice made and one awaited."""
    teams = [
        [
            pokemon("tyranitar", "rockslide", "dragondance", "substitute", ability="sandstream"),
            pokemon("pidgey", "tackle", level=5),
        ],
        [
            pokemon("cacnea", "needlearm", "spikes", "toxic", item="leftovers", level=20),
            pokemon("caterpie", "tackle", level=5),
        ],
    ]
    battle = duel(make_trainer("Gold"), make_trainer("Silver"), teams, clock_always_on=True)
    for turn in [("dragondance", "toxic"), ("substitute", "spikes"), ("rockslide",)]:
        for side, move in enumerate(turn):
            answer(battle, side, f"move {move}")
    return latest(battle)


def _doubles():
    """Who must still choose, and what then wins."""
    teams = [
        [pokemon("kyogre", "surf", level=100), pokemon("zapdos", "swift", level=100)],
        [pokemon("geodude", "tackle", level=5), pokemon("onix", "tackle", level=5)],
    ]
    battle = duel(make_trainer("Tate"), make_trainer("Liza"), teams, doubles=True)
    answer(battle, 1, ViewerState.of(battle, 1).view.choices[0])
    choice = ViewerState.of(battle, 0).view.choices[0]
    return {"player": "Tate", "battle": battle.pk, "choice": choice}


def _run():
    """In a shop, with a perk."""
    run = staged(start_free(make_trainer("Wally"), seed="sample"), "shop", perks=["hotcoal"])
    step(run, "go 0")
    return {"player": "Wally", "page": run.get_absolute_url(), "shows": "Hot Coal"}


def _against_the_computer(world):
    """One turn in. A wild battle where the world has them."""
    for seed in range(50):
        trainer, random = make_trainer(f"Leaf {world}", world=world), Random(seed)
        if world == "classic":
            played = Format.objects.get(slug=world)
            battle = start_practice(trainer, played, level="easy", random=random, seed=str(seed))
        else:
            battle = fights.fight_wild(trainer, random=random)
        answer(battle, 0, ViewerState.of(latest(battle), 0).view.choices[0])
        if not latest(battle).finished:
            return battle
        latest(battle).delete()
        trainer.delete()
    raise AssertionError(f"every battle of {world} ended at once")


def _tournament():
    """A Swiss event in its second round: one table is playing, and one has yet to sit down."""
    event = running_event("swiss", 4, rounds=3)
    play_round(event)
    battle = sit_down(tables(event)[0])
    answer(battle, 0, ViewerState.of(latest(battle), 0).view.choices[0])
    run_jobs(Runtime(), event)
    return event
