"""Gen 3 as a PettingZoo parallel environment. It needs the `env` extra: see docs/bots.md."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from random import Random
from struct import Struct
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import ParallelEnv

from battles.engine.contract import TURN_LIMIT, Entrant, IllegalChoiceError, Setup, SetupError
from battles.engine.gen3 import RULESET
from battles.engine.gen3.choices import MAX_TEAM, SWITCHES
from battles.engine.gen3.definitions import Move
from battles.engine.gen3.viewing.options import options_for
from battles.engine.luck import SeededLuck
from battles.simulation import observations
from battles.simulation.library import Situation, Team, drawn_team, format_for, situation_of
from pokebattle.engine import load_dex
from pokebattle.hosting.folders import FIXTURES
from pokedex.dex import AnyDex

__all__ = ["BattleEnv"]

Observation = dict[str, Any]

AGENTS = ("p1", "p2")
FIRST_SWITCH, WAIT = 4, 10
_SWITCH_ACTIONS = {choice: FIRST_SWITCH + slot for slot, choice in enumerate(SWITCHES)}
_ROW = observations.POKEMON_COLUMNS
_TEAMS = 2 * MAX_TEAM * _ROW
_LENGTH = _TEAMS + 2 * observations.SIDE_COLUMNS + observations.FIELD_COLUMNS
# Several times quicker than assigning to a slice of an array.
_ROW_FORMAT, _REST_FORMAT = Struct(f"{_ROW}h"), Struct(f"{_LENGTH - _TEAMS}h")
_EVERYONE = [(side, slot) for side in (0, 1) for slot in range(MAX_TEAM)]


class BattleEnv(ParallelEnv):  # type: ignore[misc]
    metadata = {"name": "pokebattle_gen3_v0", "render_modes": []}
    render_mode = None

    def __init__(
        self, teams: Sequence[Team] | None = None, *, format: str = "", dex: AnyDex | None = None
    ) -> None:
        """Each battle draws both teams from `teams`, or else has new random-battle teams."""
        self._dex, self._teams, self._random = dex or load_dex("gen3"), teams, Random()
        self._format = format_for(self._dex, FIXTURES, format, teams)
        if self._format.doubles:
            raise SetupError("The environment plays single battles. Step the engine for doubles.")
        self._observer = observations.Observer(self._dex)
        self.names = self._observer.names
        self.possible_agents, self.agents = list(AGENTS), list[str]()
        most = max(TURN_LIMIT, *map(len, self.names.values()))
        self._actions: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(WAIT + 1) for agent in AGENTS
        }
        self._observations = {
            agent: spaces.Dict(
                observation=spaces.Box(-6, most, (_LENGTH,), np.int16),
                action_mask=spaces.Box(0, 1, (WAIT + 1,), np.int8),
            )
            for agent in AGENTS
        }

    def observation_space(self, agent: str) -> spaces.Dict:
        return self._observations[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self._actions[agent]

    def reset(
        self, seed: int | None = None, options: Mapping[str, Any] | None = None
    ) -> tuple[dict[str, Observation], dict[str, dict[str, Any]]]:
        random = self._random = self._random if seed is None else Random(seed)
        one, two = (
            Entrant(
                random.choice(self._teams)
                if self._teams
                else drawn_team(self._dex, self._format, FIXTURES, random)
            )
            for _ in AGENTS
        )
        rules = frozenset(self._format.clauses).intersection(RULESET.optional_rules)
        self._luck, self._whim = (SeededLuck(random.getrandbits(64)) for _ in range(2))
        self._state, self._log = RULESET.start(
            self._dex, Setup((one, two), rules=rules), self._luck
        )
        self._chosen: list[str | None] = [None, None]
        self._observer.forget()
        self._numbers = np.zeros((2, _LENGTH), np.int16)
        self.agents = list(AGENTS)
        return self._observe(_EVERYONE), {agent: {} for agent in AGENTS}

    def step(self, actions: Mapping[str, int]) -> tuple[dict[str, Any], ...]:
        if not self.agents:
            raise IllegalChoiceError("no battle is running: call reset")
        actions = {agent: int(action) for agent, action in actions.items()}
        state, chosen = self._state, self._chosen
        for side, agent in enumerate(AGENTS):
            if actions.get(agent, WAIT) not in self._offered[side]:
                raise IllegalChoiceError(f"{agent} may take {sorted(self._offered[side])}")
        for side, agent in enumerate(AGENTS):
            choice = self._offered[side][actions.get(agent, WAIT)]
            if choice in self._legal[side]:
                chosen[side] = choice
            elif choice:
                RULESET.reveal_obstacle(state, side, choice)
        touched = {(each.side, each.slot) for each in state.actives}
        if all(choice or not legal for choice, legal in zip(chosen, self._legal, strict=True)):
            events, self._chosen = RULESET.step(state, chosen, self._luck), [None, None]
            self._log += events
            for event in events:
                if event.kind == "enter" and event.pokemon:
                    touched.add((event.pokemon.side, event.pokemon.slot))
                elif event.kind == "team_cured":
                    touched.update(_EVERYONE)
        result = state.result
        is_cut = bool(result and result.ending == "turn_limit")
        is_over, reward = bool(result) and not is_cut, 0.0
        if result:
            self.agents, reward = [], 0.0 if result.winner is None else 1.0 - 2 * result.winner
        return (
            self._observe(touched),
            {"p1": reward, "p2": -reward},
            dict.fromkeys(AGENTS, is_over),
            dict.fromkeys(AGENTS, is_cut),
            {"p1": {}, "p2": {}},
        )

    def situation(self, agent: str) -> Situation:
        """What the agent knows, as the library's players get it."""
        origin = self._format.origin(FIXTURES)
        side = self._side_of(agent)
        return situation_of(self._dex, self._state, side, self._log, self._whim, origin)

    def computer_action(self, agent: str, level: str) -> int:
        """What a computer player would do in the agent's place."""
        side = self._side_of(agent)
        offered = self._offered[side]
        choice = None if WAIT in offered else self.situation(agent).computer_choice(level)
        return next(action for action, each in offered.items() if each == choice)

    def _side_of(self, agent: str) -> int:
        if agent not in self.agents:
            raise IllegalChoiceError(f"{agent!r} is not playing: after reset, p1 and p2 are")
        return AGENTS.index(agent)

    def _observe(self, touched: Iterable[tuple[int, int]]) -> dict[str, Observation]:
        """Only the Pokémon that a step can have changed are read again."""
        state, observer, numbers = self._state, self._observer, self._numbers
        cells = numbers.data
        for side, slot in touched:
            for viewer in (0, 1):
                start = (MAX_TEAM * (side != viewer) + slot) * _ROW
                row = observer.pokemon(state, state.sides[side], slot, viewer)
                _ROW_FORMAT.pack_into(cells, 2 * (viewer * _LENGTH + start), *row)
        one, two = map(observer.side, state.actives, state.sides)
        field = observer.field(state)
        _REST_FORMAT.pack_into(cells, 2 * _TEAMS, *one, *two, *field)
        _REST_FORMAT.pack_into(cells, 2 * (_LENGTH + _TEAMS), *two, *one, *field)
        self._legal = RULESET.choices(state, 0), RULESET.choices(state, 1)
        self._offered = self._actions_of(0), self._actions_of(1)
        return {
            agent: {"observation": numbers[side].copy(), "action_mask": _mask(*offered).copy()}
            for side, (agent, offered) in enumerate(zip(AGENTS, self._offered, strict=True))
        }

    def _actions_of(self, side: int) -> dict[int, str | None]:
        state, choices = self._state, self._legal[side]
        if not choices or self._chosen[side]:
            return {WAIT: None}
        own, foe = state.actives[side], state.actives[1 - side]
        if foe.volatile.imprisoning or foe.ability.traps(own):
            # The mask must not give away what forbids a choice.
            choices = [each.choice for each in options_for(state, side) if not each.blocked]
        return _by_action(own.moves, *choices)


@lru_cache(maxsize=4096)
def _by_action(moves: tuple[Move, ...], *choices: str) -> dict[int, str | None]:
    places = {move.choice: place for place, move in enumerate(moves)}
    return {_SWITCH_ACTIONS.get(each) or places.get(each, 0): each for each in choices}


@lru_cache(maxsize=2048)
def _mask(*actions: int) -> NDArray[np.int8]:
    return np.isin(range(WAIT + 1), actions).astype(np.int8)
