"""Holds the database against the clients' ledger, and against the rules worked out afresh."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import msgspec

from battles.lobby.matchmaking.ratings import elo_gain
from battles.lobby.models import Rating
from battles.lobby.models.rating import FIRST_RATING
from battles.models import Battle, Decision
from battles.runs.models import Run
from battles.runs.rules import fights, prompts
from battles.session.referee import luck_of
from battles.session.start import setup_of
from battles.tournaments.models import Match, Tournament
from benchmarks.crashes.actors import Ledger
from pokedex.dex.growth import knockout_experience
from pokedex.snapshots import current_dex
from trainers.inventory import bag
from trainers.models import Engagement, Trainer

Fault = tuple[str, str]
"""`lost`, `doubled` or `stuck`, and what was."""


def choices(ledger: Ledger) -> Iterator[Fault]:
    stored = {
        (row.battle_id, row.number): row.choices
        for row in Decision.objects.only("battle", "number", "choices")
    }
    stored |= {(battle.pk, battle.decision): battle.choices for battle in Battle.objects.all()}
    for battle_id, decision, side, choice in ledger.choices:
        if stored.get((battle_id, decision), (None, None))[side] != choice:
            yield "lost", f"{choice} at decision {decision} of {battle_id}"
    for key, count in Counter(entry[:3] for entry in ledger.choices).items():
        if count > 1:
            yield "lost", f"{key} was asked again after its answer was acknowledged"


def turns() -> Iterator[Fault]:
    """Each stored choice, played once from the seed, must give the stored state."""
    for battle in Battle.objects.all():
        if battle.ending == "timeout":
            yield "lost", f"{battle.pk} was lost on time"
            continue
        ruleset = battle.ruleset
        state, _ = ruleset.start(
            battle.dex, setup_of(battle.settings, battle.seats), luck_of(battle, 0)
        )
        for decision in battle.decisions.all()[1:]:
            ruleset.check(state, decision.choices)
            ruleset.step(state, decision.choices, luck_of(battle, decision.number))
        # Not the whole state: a refused choice reveals a trap without being stored.
        if _standing(battle, state) != _standing(battle, battle.load_state()):
            yield "doubled", f"{battle.pk} is not what its choices make"


def _standing(battle: Battle, state: Any) -> bytes:
    ruleset = battle.ruleset
    outcome = ruleset.outcome(state) if ruleset.result(state) else None
    return msgspec.json.encode([ruleset.turn(state), outcome], order="sorted")


def experience(first_amounts: Mapping[Trainer, int]) -> Iterator[Fault]:
    """For trainers with one Pokémon, who have fought only in the wild."""
    species = current_dex("gen3").species
    for trainer, expected in first_amounts.items():
        for battle in Battle.objects.filter(seat__trainer=trainer, winner=0):
            foe = battle.seats[1].entrant.team[0]
            expected += knockout_experience(species[foe["species"]], foe["level"])
        yield from _compare(f"{trainer}’s experience", trainer.pokemon.get().experience, expected)


def purchases(ledger: Ledger, shoppers: Sequence[Trainer], purse: int) -> Iterator[Fault]:
    price = current_dex("gen3").items["potion"].price
    for trainer in shoppers:
        trainer.refresh_from_db()
        bought = ledger.purchases[trainer.pk]
        yield from _compare(f"{trainer}’s potions", bag.counts(trainer).get("potion", 0), bought)
        yield from _compare(f"{trainer}’s spending", purse - trainer.money, bought * price)


def runs(ledger: Ledger) -> Iterator[Fault]:
    """Each step that was sent, taken once from the seed, must give the stored run."""
    for run in Run.objects.all():
        dex, fought = run.dex, {each.floor: each.battle for each in run.fights.all()}
        state = prompts.new_run(dex, run.state.seed, run.rank)
        for step in range(run.step):
            if state.phase == "battle":
                battle = fought[len(state.path) - 1]
                fights.settle(dex, state, battle.ruleset.outcome(battle.load_state()))
            else:
                prompts.choose(dex, state, ledger.steps[run.pk, step])
        if state != run.state:
            yield "doubled", f"{run.pk} is not what its steps make"
        battles = sum(
            state.route[at][lane].kind in fights.POINTS for at, lane in enumerate(state.path)
        )
        yield from _compare(f"the battles of {run.pk}", run.fights.count(), battles)
    stored = dict(Run.objects.values_list("pk", "step"))
    for (run_id, step), count in ledger.acknowledged_steps.items():
        if count > 1 or step >= stored[run_id]:
            yield "lost", f"step {step} of {run_id}"


def ratings() -> Iterator[Fault]:
    elo: dict[int | None, int] = {}
    games: Counter[int | None] = Counter()
    for battle in Battle.objects.exclude(finished=None).order_by("finished"):
        if battle.settings.rated:
            first, second = (seat.trainer_id for seat in battle.seats)
            before = elo.get(first, FIRST_RATING), elo.get(second, FIRST_RATING)
            gain = elo_gain(*before, 0.5 if battle.winner is None else 1 - battle.winner)
            elo |= {first: before[0] + gain, second: before[1] - gain}
            games.update((first, second))
    stored: dict[int | None, Rating] = {
        rating.trainer_id: rating for rating in Rating.objects.all()
    }
    for trainer in games.keys() | stored.keys():
        rating = stored.get(trainer, Rating())
        played = rating.wins + rating.losses + rating.draws
        yield from _compare(f"trainer {trainer}’s rated games", played, games[trainer])
        if rating.elo != elo.get(trainer, FIRST_RATING):
            yield "doubled", f"trainer {trainer}’s rating is {rating.elo}, not {elo.get(trainer)}"


def tournaments() -> Iterator[Fault]:
    for match in Match.objects.filter(state=Match.State.DONE):
        if match.ending == Match.Ending.NO_SHOW:
            yield "lost", f"{match} was forfeited as a no-show"
        elif match.ending != Match.Ending.BYE:
            yield from _compare(f"the games of {match}", match.games.count(), 1)


def unfinished() -> Iterator[Fault]:
    for battle in Battle.objects.filter(finished=None):
        yield "stuck", f"{battle} waits at decision {battle.decision}"
    for engagement in Engagement.objects.all():
        yield "stuck", str(engagement)
    for tournament in Tournament.objects.exclude(state=Tournament.State.FINISHED):
        yield "stuck", f"{tournament} is in round {tournament.round}"


def _compare(what: str, found: int, expected: int) -> Iterator[Fault]:
    if found != expected:
        yield "lost" if found < expected else "doubled", f"{what}: {found}, not {expected}"
