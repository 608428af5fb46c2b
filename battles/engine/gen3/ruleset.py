"""Gen 3's answers to the engine's contract."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from battles.engine.contract import Choices, Outcome, Result, Ruleset, Setup
from battles.engine.events import Event
from battles.engine.gen3 import double_turn, turn
from battles.engine.gen3.catalogue import catalogue_of
from battles.engine.gen3.choices import choices_at, legal_pairs
from battles.engine.gen3.estimates.estimator import Gen3Estimator
from battles.engine.gen3.estimates.guessing import guess_from
from battles.engine.gen3.estimates.score import lead_of_first_side
from battles.engine.gen3.outcome import outcome_of
from battles.engine.gen3.saving import builds_of, load, save, with_builds, without_builds
from battles.engine.gen3.setup import new_battle
from battles.engine.gen3.state import BattleState
from battles.engine.gen3.viewing.knowledge import expose_obstacle, knowledge_of
from battles.engine.gen3.viewing.lines import CALLOUTS, LINES, STATUSES
from battles.engine.gen3.viewing.options import options_for, prompt_for
from battles.engine.gen3.viewing.view import field_badges, is_deciding, side_view, still_benched
from battles.engine.luck import Luck
from battles.engine.views import SideView, View
from pokedex.dex import AnyDex


class Gen3Ruleset(Ruleset[BattleState]):
    key = "gen3"
    version = 1
    lines = LINES
    callouts = CALLOUTS
    statuses = STATUSES
    estimator = Gen3Estimator()
    optional_rules = {
        "sleep_clause": "Sleep Clause: you cannot put a second Pokémon of the foe’s to sleep.",
        "freeze_clause": "Freeze Clause: only one Pokémon of a team can be frozen at a time.",
    }

    def start(self, dex: AnyDex, setup: Setup, luck: Luck) -> tuple[BattleState, list[Event]]:
        battle = new_battle(catalogue_of(dex), setup, luck)
        turn.open_battle(battle)
        return battle, battle.take_events()

    def choices(self, state: BattleState, side: int) -> list[str]:
        return legal_pairs(state, side) if state.doubles else choices_at(state, side)

    def step(self, state: BattleState, choices: Choices, luck: Luck) -> list[Event]:
        state.luck = luck
        rules = double_turn if state.doubles else turn
        if state.phase == "choosing":
            rules.play_turn(state, choices)
        else:
            rules.play_replacements(state, choices)
        return state.take_events()

    def view(self, state: BattleState, viewer: int | None, *, for_search: bool = False) -> View:
        sides = side_view(state, 0, viewer), side_view(state, 1, viewer)
        knowledge = knowledge_of(state, viewer) if for_search and viewer is not None else None
        return _view(state, viewer, sides, knowledge)

    def views_after(
        self, state: BattleState, earlier_state: BattleState, earlier: Iterable[View]
    ) -> list[View]:
        benched = list(map(still_benched, state.sides, earlier_state.sides))

        def side(index: int, shown: View) -> SideView:
            team = shown.sides[index].team
            return side_view(state, index, shown.viewer, {n: team[n] for n in benched[index]})

        return [_view(state, each.viewer, (side(0, each), side(1, each))) for each in earlier]

    def mute(self, state: BattleState) -> None:
        state.muted = True

    def reveal_obstacle(self, state: BattleState, side: int, choice: str) -> list[Event]:
        return expose_obstacle(state, side, choice)

    def clone(self, state: BattleState) -> BattleState:
        return state.clone()

    def save(self, state: BattleState) -> dict[str, Any]:
        return save(state)

    def load(self, dex: AnyDex, saved: Mapping[str, Any]) -> BattleState:
        return load(catalogue_of(dex), saved)

    def constants(self, state: BattleState, side: int) -> Any:
        return builds_of(state.sides[side])

    def pack(self, state: BattleState) -> Any:
        return without_builds(state)

    def unpack(
        self, dex: AnyDex, packed: Mapping[str, Any], constants: Sequence[Any]
    ) -> BattleState:
        return self.load(dex, with_builds(packed, constants))

    def guess(self, dex: AnyDex, view: View, luck: Luck) -> BattleState:
        return guess_from(catalogue_of(dex), view, luck)

    def score(self, state: BattleState, side: int) -> float:
        lead = lead_of_first_side(state)
        return -lead if side else lead

    def turn(self, state: BattleState) -> int:
        return state.turn

    def result(self, state: BattleState) -> Result | None:
        return state.result

    def end(self, state: BattleState, result: Result) -> None:
        state.finish(result)

    def outcome(self, state: BattleState) -> Outcome:
        return outcome_of(state)


def _view(
    state: BattleState, viewer: int | None, sides: tuple[SideView, SideView], knowledge: Any = None
) -> View:
    deciding = is_deciding(state, 0), is_deciding(state, 1)
    asked = viewer if viewer is not None and deciding[viewer] else None
    return View(
        viewer=viewer,
        turn=state.turn,
        sides=sides,
        field=field_badges(state),
        weather=state.weather,
        weather_turns=state.weather_turns,
        deciding=deciding,
        prompt="" if asked is None else prompt_for(state, asked),
        options=() if asked is None else options_for(state, asked),
        knowledge=knowledge,
    )
