"""One decision being played out, and the steps that every small world takes the same way."""

from dataclasses import dataclass, field
from typing import Any, Generic

from battles.engine.contract import TURN_LIMIT, Result
from battles.engine.events import Details, Event, PokemonRef, Ref
from battles.engine.luck import Luck
from battles.engine.small.state import BattleState, Fighter, SideT
from battles.engine.views import percent_of, real_name_of

SHARED_LINES = {
    "damage": "{who} lost {amount} HP.",
    "heal": "{who} regained {amount} HP.",
    "reserve_faint": "{who} fainted in the deck!",
}


@dataclass(slots=True)
class StepContext(Generic[SideT]):
    battle: BattleState[SideT]
    luck: Luck
    events: list[Event] = field(default_factory=list)
    acting: Ref | None = None
    """The move that is being played, which is the source of the damage done."""

    def ref_of(self, side: int, fighter: Fighter | None = None) -> PokemonRef:
        own = self.battle.sides[side]
        if fighter is None or fighter is own.fighter:
            return PokemonRef(side, own.active)
        # By identity, since two team-mates can be equal in every field.
        return PokemonRef(side, [each is fighter for each in own.team].index(True), None)

    def say(self, kind: str, side: int, fighter: Fighter | None = None, **details: Any) -> None:
        """An event about a fighter, by default the active one. Naming it makes it known."""
        fighter = fighter or self.battle.sides[side].fighter
        fighter.seen = True
        self.events.append(
            Event(kind, side, fighter.name, pokemon=self.ref_of(side, fighter), **details)
        )

    def say_with_hp(self, kind: str, side: int, fighter: Fighter, **details: Any) -> None:
        if fighter is self.battle.sides[side].fighter:
            details["hp"] = percent_of(fighter.hp, fighter.max_hp)
        self.say(kind, side, fighter, exact_hp=(fighter.hp, fighter.max_hp), **details)

    def send_in(self, side: int, slot: int) -> None:
        own, foes = self.battle.sides[side], self.battle.sides[1 - side]
        own.active = slot
        for fighter, facing in ((own.fighter, foes.active), (foes.fighter, slot)):
            if fighter.hp and facing not in fighter.faced_by:
                fighter.faced_by += (facing,)
        species = own.fighter.species
        real_name = real_name_of(self.battle.dex, species, own.fighter.name)
        self.say_with_hp(
            "enter",
            side,
            own.fighter,
            what=species,
            real_name=real_name,
            subject=Ref("species", species),
            details=Details(own.fighter.level),
        )

    def switch(self, side: int, slot: int) -> None:
        if self.battle.sides[side].fighter.hp:
            self.say("leave", side)
        self.send_in(side, slot)

    def announce_move(self, side: int, slug: str, *, at_foe: bool = True) -> None:
        user = self.battle.sides[side].fighter
        if slug not in user.shown_moves:
            user.shown_moves += (slug,)
        self.acting = Ref("move", slug, self.ref_of(side))
        self.say_of_move("move", side, slug, target=self.ref_of(1 - side if at_foe else side))

    def say_of_move(self, kind: str, side: int, slug: str, **details: Any) -> None:
        name = self.battle.dex.moves[slug].name
        self.say(kind, side, what=name, subject=Ref("move", slug), **details)

    def announce_effectiveness(self, side: int, target: Fighter, multiplier: float) -> None:
        if multiplier == 0:
            self.say("immune", side, target)
        elif multiplier != 1:
            self.say("super_effective" if multiplier > 1 else "resisted", side, target)

    def hurt(self, side: int, fighter: Fighter, damage: int, kind: str = "damage") -> None:
        lost = min(damage, fighter.hp)
        fighter.hp -= lost
        self.say_with_hp(
            kind, side, fighter, amount=lost, source=self.acting if kind == "damage" else None
        )
        if not fighter.hp:
            is_active = fighter is self.battle.sides[side].fighter
            self.say("faint" if is_active else "reserve_faint", side, fighter)

    def flee(self, side: int) -> None:
        self.say("fled", side)
        self.battle.result = Result(None, "fled")

    def try_capture(self, chance: float) -> None:
        self.say("throw", 0, what="a ball")
        if self.luck.chance("capture", chance):
            self.say("caught", 1)
            self.battle.result = Result(0, "captured")
        else:
            self.say("broke_free", 1)

    def next_turn(self) -> None:
        battle = self.battle
        if battle.turn >= TURN_LIMIT:
            self.events.append(Event("turn_limit"))
            battle.result = Result(None, "turn_limit")
        else:
            battle.turn += 1
            self.events.append(Event("turn", amount=battle.turn))

    def hand_over(self) -> None:
        """Where the sides alternate: gives the move to the other, who may open a new round."""
        battle = self.battle
        battle.mover = 1 - battle.mover
        if battle.mover == battle.opener:
            self.next_turn()
