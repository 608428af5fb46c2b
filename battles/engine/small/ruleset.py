"""The contract, answered once for the small worlds. Each fills in the hooks at the top."""

from abc import abstractmethod
from collections.abc import Mapping
from copy import copy
from random import Random
from typing import Any, ClassVar, Generic, TypeVar

import msgspec
from msgspec.structs import replace

from battles.engine.contract import (
    Choices,
    Condition,
    Entrant,
    Knockout,
    Outcome,
    Result,
    Ruleset,
    Setup,
    SetupError,
    SideOutcome,
)
from battles.engine.events import Event
from battles.engine.luck import Luck
from battles.engine.small.context import StepContext
from battles.engine.small.options import Offers
from battles.engine.small.state import BattleState, FighterT, SideT
from battles.engine.views import (
    Gauge,
    MoveView,
    Option,
    PokemonView,
    SideView,
    View,
    percent_of,
    real_name_of,
)
from pokedex.dex import AnyDex
from pokedex.worlds.small import SmallSet, moves_at

SetT = TypeVar("SetT", bound=SmallSet)

SAVE_FORMAT = 1


class SmallRuleset(Ruleset[BattleState[SideT]], Generic[SetT, FighterT, SideT]):
    set_class: type[SetT]
    side_class: type[SideT]
    battle_class: type[BattleState[SideT]]
    deck_size: ClassVar[int | None]
    """None allows any number."""
    has_wild_battles: ClassVar[bool] = True
    hp_label: ClassVar[str] = "HP"

    @abstractmethod
    def fighter_of(self, dex: AnyDex, pokemon: SetT, **identity: Any) -> FighterT:
        """`identity` holds its species, name, level and moves."""

    @abstractmethod
    def offers(self, battle: BattleState[SideT], side: int) -> Offers:
        """Asked only while the battle runs. Empty for a side that waits."""

    @abstractmethod
    def option(self, battle: BattleState[SideT], side: int, choice: str) -> Option: ...

    @abstractmethod
    def play(self, context: StepContext[SideT], choices: Choices) -> None: ...

    @abstractmethod
    def particulars(self, fighter: FighterT, *, own: bool) -> dict[str, Any]:
        """The fields of its `PokemonView` that only this world can fill."""

    def guessed_set(self, dex: AnyDex, level: int, random: Random) -> SetT:
        """Where a team has reserves: a likely unseen team-mate of a Pokémon of this level."""
        raise NotImplementedError

    def open(self, context: StepContext[SideT], setup: Setup) -> None:
        """Runs once the leads are out, before the first turn."""

    def forget_secrets(self, dex: AnyDex, side: SideT) -> None:
        """Overwrites what the foe cannot know of the side's seen Pokémon with typical values."""

    def start(
        self, dex: AnyDex, setup: Setup, luck: Luck
    ) -> tuple[BattleState[SideT], list[Event]]:
        if unknown := setup.rules - self.optional_rules.keys():
            raise SetupError(f"This world has no rule “{min(unknown)}”")
        if setup.wild and not self.has_wild_battles:
            raise SetupError("This world has no wild Pokémon")
        if setup.doubles:
            raise SetupError("This world has no double battles")
        sides = (
            self._side_of(dex, setup.entrants[0], self.deck_size),
            self._side_of(dex, setup.entrants[1], 1 if setup.wild else self.deck_size),
        )
        battle = BattleState(
            dex=dex, sides=sides, wild=setup.wild, rules=tuple(sorted(setup.rules))
        )
        context = StepContext(battle, luck)
        for side in (1, 0) if setup.wild else (0, 1):
            context.send_in(side, sides[side].active)
        self.open(context, setup)
        context.next_turn()
        return battle, context.events

    def _side_of(self, dex: AnyDex, entrant: Entrant, size: int | None) -> SideT:
        if size is not None and len(entrant.team) != size:
            raise SetupError(f"A team must have {size} Pokémon, not {len(entrant.team)}")
        try:
            pokemon = [msgspec.convert(each, self.set_class) for each in entrant.team]
        except msgspec.ValidationError as error:
            raise SetupError(f"A Pokémon cannot be read: {error}") from None
        team = [self._fighter(dex, each) for each in pokemon]
        lead = next((slot for slot, fighter in enumerate(team) if fighter.hp), None)
        if lead is None:
            raise SetupError("A team needs a Pokémon that can fight")
        return self.side_class(team=team, active=lead)

    def _fighter(self, dex: AnyDex, pokemon: SetT) -> FighterT:
        if (species := dex.species.get(pokemon.species)) is None:
            raise SetupError(f"This world has no species “{pokemon.species}”")
        return self.fighter_of(
            dex,
            pokemon,
            species=species.slug,
            name=pokemon.nickname or species.name,
            level=pokemon.level,
            moves=moves_at(species, pokemon.level),
        )

    def choices(self, state: BattleState[SideT], side: int) -> list[str]:
        offers = {} if state.result else self.offers(state, side)
        return [choice for choice, obstacle in offers.items() if not obstacle]

    def step(self, state: BattleState[SideT], choices: Choices, luck: Luck) -> list[Event]:
        context = StepContext(state, luck)
        self.play(context, choices)
        return context.events

    def view(
        self, state: BattleState[SideT], viewer: int | None, *, for_search: bool = False
    ) -> View:
        first, second = ({} if state.result else self.offers(state, side) for side in (0, 1))
        view = View(
            viewer=viewer,
            turn=state.turn,
            sides=(self.side_view(state, 0, viewer), self.side_view(state, 1, viewer)),
            deciding=(bool(first), bool(second)),
        )
        if viewer is None:
            return view
        options = tuple(
            replace(self.option(state, viewer, choice), blocked=obstacle)
            for choice, obstacle in (first, second)[viewer].items()
        )
        fighter = state.sides[viewer].fighter
        prompt = f"What will {fighter.name} do?" if fighter.hp else "Who goes out next?"
        return replace(
            view,
            options=options,
            prompt=prompt if options else "",
            knowledge=self._knowledge(state, viewer) if for_search else None,
        )

    def side_view(self, battle: BattleState[SideT], side: int, viewer: int | None) -> SideView:
        own = side == viewer
        team = tuple(
            self._pokemon_view(battle.dex, fighter, own=own) if own or fighter.seen else None
            for fighter in battle.sides[side].team
        )
        return SideView(team=team, active=battle.sides[side].active)

    def _pokemon_view(self, dex: AnyDex, fighter: FighterT, *, own: bool) -> PokemonView:
        moves = fighter.moves if own else fighter.shown_moves
        return PokemonView(
            species=fighter.species,
            name=fighter.name,
            real_name=real_name_of(dex, fighter.species, fighter.name),
            level=fighter.level,
            percent=percent_of(fighter.hp, fighter.max_hp),
            hp=Gauge(self.hp_label, fighter.hp, fighter.max_hp),
            types=dex.species[fighter.species].types,
            moves=tuple(dex.moves[slug].name for slug in moves),
            known_moves=tuple(map(MoveView, moves)),
            **self.particulars(fighter, own=own),
        )

    def _knowledge(self, battle: BattleState[SideT], viewer: int) -> dict[str, Any]:
        """The battle itself, with a copy of the foe's active Pokémon for each unseen one."""
        known = self.clone(battle)
        foes = known.sides[1 - viewer]
        self.forget_secrets(battle.dex, foes)
        foes.team = [each if each.seen else replace(foes.fighter, seen=False) for each in foes.team]
        return self.save(known)

    def guess(self, dex: AnyDex, view: View, luck: Luck) -> BattleState[SideT]:
        if view.viewer is None or view.knowledge is None:
            raise ValueError("guessing needs a player's view made for search")
        battle = self.load(dex, view.knowledge)
        team = battle.sides[1 - view.viewer].team
        for slot, fighter in enumerate(team):
            if not fighter.seen:
                random = Random(luck.fraction("guess"))
                team[slot] = self._fighter(dex, self.guessed_set(dex, fighter.level, random))
        return battle

    def clone(self, state: BattleState[SideT]) -> BattleState[SideT]:
        twin = copy(state)
        twin.sides = state.sides[0].clone(), state.sides[1].clone()
        return twin

    def save(self, state: BattleState[SideT]) -> dict[str, Any]:
        # Through JSON itself, so that tuples come out as the lists that they will be read as.
        battle = msgspec.json.decode(msgspec.json.encode(replace(state, dex=None)))
        return {"format": SAVE_FORMAT, "battle": battle}

    def load(self, dex: AnyDex, saved: Mapping[str, Any]) -> BattleState[SideT]:
        if saved.get("format") != SAVE_FORMAT:
            raise SetupError(f"A battle saved in format {saved.get('format')!r} cannot be read")
        try:
            battle: BattleState[SideT] = msgspec.convert(saved.get("battle"), self.battle_class)
        except msgspec.ValidationError as error:
            raise SetupError(f"The saved battle is damaged: {error}") from None
        battle.dex = dex
        return battle

    def score(self, state: BattleState[SideT], side: int) -> float:
        return self.standing(state, side) - self.standing(state, 1 - side)

    def standing(self, battle: BattleState[SideT], side: int) -> float:
        """In Pokémon. One that is nearly out still acts, so it keeps a quarter of its worth."""
        team: list[FighterT] = battle.sides[side].team
        return sum(0.25 + 0.75 * each.hp / each.max_hp for each in team if each.hp)

    def turn(self, state: BattleState[SideT]) -> int:
        return state.turn

    def result(self, state: BattleState[SideT]) -> Result | None:
        return state.result

    def end(self, state: BattleState[SideT], result: Result) -> None:
        state.result = result

    def outcome(self, state: BattleState[SideT]) -> Outcome:
        if state.result is None:
            raise ValueError("the battle has not ended")
        return Outcome(state.result, (self.side_outcome(state, 0), self.side_outcome(state, 1)))

    def side_outcome(self, battle: BattleState[SideT], side: int) -> SideOutcome:
        captured = battle.result == Result(side, "captured")
        knockouts = tuple(
            Knockout(slot, foe.faced_by)
            for slot, foe in enumerate(battle.sides[1 - side].team)
            if captured or (foe.seen and not foe.hp)
        )
        return SideOutcome(tuple(Condition(each.hp) for each in battle.sides[side].team), knockouts)
