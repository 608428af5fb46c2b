"""Moves, abilities, held items and perks as a battle runs them, and the hooks of each.

A subclass names the effect that it defines: `class Spikes(Move, effect="spikes")`.
"""

from __future__ import annotations

from collections.abc import Sequence
from copy import copy
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Self

from battles.engine.events import Mention, Ref, RefKind
from pokedex.dex import records
from pokedex.worlds.gen3.records import Gen3Dex, Gen3Item, Gen3Move, MoveEffect

if TYPE_CHECKING:
    from battles.engine.gen3.state import BattleState, Pokemon, Volatile


class Definition:
    """Frozen, and shared by every battle on one Dex."""

    by_effect: ClassVar[dict[str, Any]]
    kind: ClassVar[RefKind]
    slug: str
    name: str
    mention: Mention

    def __init_subclass__(cls, effect: str | None = None) -> None:
        if Definition in cls.__bases__:
            cls.by_effect = {"": cls}
        elif effect is not None:
            hooks = {name for base in cls.__mro__[1:] for name in vars(base)}
            if unknown := [name for name in vars(cls) if name[0] != "_" and name not in hooks]:
                raise TypeError(f"{cls.__name__} overrides no hook called {unknown[0]}")
            cls.by_effect[effect] = cls

    def _take_name(self, record: records.Entry) -> None:
        self.slug, self.name = record.slug, record.name
        self.mention = Mention(record.name, Ref(self.kind, record.slug))
        # Made once for each place and slot: they are the same whoever stands there.
        self._named: dict[int, Mention] = {}
        self._unnamed: dict[int, Mention] = {}

    def of(self, owner: Pokemon) -> Mention:
        if not (mention := self._named.get(key := 4 * owner.slot + owner.place)):
            mention = self._named[key] = Mention(self.name, Ref(self.kind, self.slug, owner.ref))
        return mention

    def used_by(self, user: Pokemon) -> Mention:
        """As the source of what it does, where the log has just named it."""
        if not (mention := self._unnamed.get(key := 4 * user.slot + user.place)):
            mention = self._unnamed[key] = Mention("", Ref(self.kind, self.slug, user.ref))
        return mention


class Parts(NamedTuple):
    """Those of a move's effects that succeed or fail together."""

    chance: int | None
    on_user: bool
    effects: tuple[MoveEffect, ...]


class Move(Definition):
    kind = "move"
    usable_asleep = False
    halves_defence = False
    always_counterable = False
    """Whether Counter, and not Mirror Coat, answers it whatever its category."""
    spares_target = False
    chases_switch = False
    needs_focus = False
    keeps_charge = False
    ignores_ooze = False
    is_last_resort = False
    picks_own_target = False
    is_halved = False
    """Whether it is spread over two foes."""
    is_punished_in_power = False
    """Whether a move that punishes its hiding user doubles in power, and not in damage."""

    def __init__(self, record: Gen3Move, dex: Gen3Dex) -> None:
        self.record = record
        self._take_name(record)
        self.choice = self.tag = f"move {record.slug}"
        self.power, self.accuracy, self.priority = record.power, record.accuracy, record.priority
        self.flags = frozenset(record.flags)
        self.is_attack = record.category != "status"
        self.aims_at_foe = record.target == "foe"
        self.spread = record.spread if self.aims_at_foe else None
        self.is_aimed = self.aims_at_foe and not (self.spread or self.picks_own_target)
        """Whether in doubles its trainer chooses a target."""
        self.feels_pressure = record.target not in ("self", "own_side")
        self.strikes_again = record.max_hits > 1
        self.parts = _grouped(record.effects)
        conditions = [effect.condition for effect in record.effects]
        self.only_attracts = not self.is_attack and conditions == ["attraction"]
        self._dex = dex
        self._retyped: dict[str | None, Self] = {}
        self._take_type(record.type)

    def _take_type(self, slug: str | None) -> None:
        type_, category = self._dex.types.get(slug or ""), self.record.category
        self.type = type_.slug if type_ else None
        self.against = type_.against if type_ else {}
        follows_type = category in (None, "status")
        self.physical = not (type_ and type_.special) if follows_type else category == "physical"

    def of_type(self, slug: str | None) -> Self:
        if slug not in self._retyped:
            variant = copy(self)
            variant._take_type(slug)
            self._retyped[slug] = variant
        return self._retyped[slug]

    def but(self, **changes: object) -> Self:
        variant = copy(self)
        vars(variant).update(changes, _retyped={})
        return variant

    def in_chase(self) -> Self:
        """As it strikes a foe that is switching out, if it `chases_switch`."""
        return self.but(power=2 * self.power, accuracy=None)

    def fail(self, battle: BattleState, user: Pokemon) -> Move | None:
        """What `begin` gives when the move cannot be used."""
        battle.say("fail", user)
        return None

    # The hooks, in the order that a move meets them.

    def as_used_by(self, user: Pokemon, weather: str) -> Move:
        """The move with the type or target that it has now. Views ask too."""
        return self

    def own_target(self, battle: BattleState, user: Pokemon) -> Pokemon | None:
        """In doubles, if it `picks_own_target`. None is a random foe."""
        return None

    def can_be_drawn(self, battle: BattleState, user: Pokemon) -> bool:
        """By Follow Me or Lightning Rod. A Pursuit that catches a switch cannot."""
        return self.accuracy is not None or not self.chases_switch

    def begin(self, battle: BattleState, user: Pokemon, foe: Pokemon) -> Move | None:
        """The move to go on with, or None when it has failed or has done all that it will."""
        return self

    def affects(self, user: Pokemon, target: Pokemon) -> bool:
        return not self.only_attracts or user.could_love(target)

    def own_accuracy(self, user: Pokemon, target: Pokemon) -> int | None:
        """A percentage that neither stages nor abilities change."""
        return None

    def own_hits(self, battle: BattleState, user: Pokemon, target: Pokemon) -> int | None:
        return None

    def own_damage(
        self, battle: BattleState, user: Pokemon, target: Pokemon, hit: int
    ) -> int | None:
        """The damage of one hit, counted from 0, where the listed power does not decide it."""
        return self.record.fixed_damage or None

    def after_strike(self, battle: BattleState, user: Pokemon) -> None:
        """After an attack has struck the target or its substitute."""

    def apply(self, battle: BattleState, user: Pokemon, target: Pokemon) -> None:
        """What it does on reaching the target itself. A status move that says nothing failed."""

    def after_miss(self, battle: BattleState, user: Pokemon, target: Pokemon) -> None:
        """After it has missed, or been stopped."""

    # For a move that has locked its user in.

    def takes_over(self, battle: BattleState, user: Pokemon) -> bool:
        """Whether it has spent the user's go in its own way, instead of being used again."""
        return False

    def on_interrupt(self, user: Pokemon) -> None:
        """When the user cannot act."""

    def on_damage(self, user: Pokemon, damage: int) -> None:
        """When an attack damages the user."""

    def on_protect(self, user: Pokemon) -> None:
        """When Protect stops it."""

    def blank_lock(self, volatile: Volatile) -> None:
        """Puts typical values in place of whatever is secret about the lock."""

    def on_turn_end(self, battle: BattleState, user: Pokemon) -> None:
        user.volatile.lock_turns -= 1
        if not user.volatile.lock_turns:
            user.volatile.unlock()


def _grouped(effects: tuple[MoveEffect, ...]) -> tuple[Parts, ...]:
    groups: dict[tuple[int | None, bool], list[MoveEffect]] = {}
    for effect in effects:
        groups.setdefault((effect.chance, effect.target == "self"), []).append(effect)
    return tuple(Parts(*key, tuple(group)) for key, group in groups.items())


class Ability(Definition):
    kind = "ability"
    prevents: frozenset[str] = frozenset()
    """Conditions that it keeps off, and cures if they get there some other way."""
    guards: frozenset[str] = frozenset()
    """Stats that a foe cannot lower."""
    immune_to: str | None = None
    """A type of attack that does it no harm."""
    draws: str | None = None
    """A type of move that it takes in its partner's place."""
    added_effect_factor = 1
    sleep_pace = 1
    always_escapes = False
    anchors = False
    blocks_added_effects = False
    blocks_criticals = False
    blocks_explosions = False
    blocks_recoil = False
    blocks_sand = False
    blocks_sound = False
    can_be_copied = True
    exerts_pressure = False
    ignores_burn = False
    keeps_item = False
    loafs = False
    poisons_drain = False
    suppresses_weather = False
    traps_partner = False

    def __init__(self, record: records.Ability) -> None:
        self.record = record
        self._take_name(record)
        self.tag = f"ability {record.slug}"

    def on_entry(self, battle: BattleState, holder: Pokemon) -> None: ...

    def on_exit(self, battle: BattleState, holder: Pokemon) -> None: ...

    def on_weather_change(self, battle: BattleState, holder: Pokemon) -> None: ...

    def on_status(self, battle: BattleState, holder: Pokemon, source: Pokemon) -> None:
        """When another has given it a status."""

    def on_hit(self, battle: BattleState, holder: Pokemon, attacker: Pokemon, move: Move) -> None:
        """When an attack has damaged it."""

    def on_turn_end(self, battle: BattleState, holder: Pokemon) -> None: ...

    def blocks(self, holder: Pokemon, move: Move) -> bool:
        """Whether it stops a move that would have hit."""
        return False

    def on_block(self, battle: BattleState, holder: Pokemon) -> None:
        battle.say("ability_protects", holder, cause=holder.show_ability())

    def traps(self, foe: Pokemon) -> bool:
        return False

    def speed_factor(self, weather: str) -> float:
        return 1

    def accuracy_factor(self, move: Move) -> float:
        return 1

    def foe_accuracy_factor(self, weather: str) -> float:
        return 1

    def power_factor(self, holder: Pokemon, move: Move) -> float:
        return 1

    def foe_power_factor(self, move: Move) -> float:
        return 1

    def attack(self, stat: int, move: Move) -> int:
        """The attacking stat, for what applies before every factor."""
        return stat

    def attack_factor(self, holder: Pokemon, others: Sequence[Pokemon], move: Move) -> float:
        return 1

    def defence_factor(self, holder: Pokemon, move: Move) -> float:
        return 1


class Item(Definition):
    kind = "item"
    speed_factor = 1.0
    foe_accuracy_factor = 1.0
    flinch_percent = 0
    survival_chance = 0.0
    can_be_swapped = True
    is_quick = False
    locks_choice = False
    restores_stages = False
    watches = False
    """Whether `react` needs calling."""

    def __init__(self, record: Gen3Item) -> None:
        self.record = record
        self._take_name(record)

    def react(self, battle: BattleState, holder: Pokemon) -> None:
        """After every hit and every action."""

    def on_status(self, battle: BattleState, holder: Pokemon) -> None: ...

    def after_attack(self, battle: BattleState, holder: Pokemon, dealt: int) -> None: ...

    def on_turn_end(self, battle: BattleState, holder: Pokemon) -> None: ...

    def critical_stages(self, holder: Pokemon) -> int:
        return 0

    def attack_factor(self, holder: Pokemon, move: Move) -> float:
        return 1

    def defence_factor(self, holder: Pokemon, move: Move) -> float:
        return 1


class Perk(Definition):
    """Belongs to a side, and works for whichever of its Pokémon is on the field."""

    kind = "perk"

    def damage_factor(
        self, battle: BattleState, side: int, user: Pokemon, target: Pokemon, move: Move
    ) -> float:
        """For an attack by or on the side that has it."""
        return 1

    def at(self, moment: str, battle: BattleState, own: Pokemon) -> None: ...


NO_ABILITY = Ability(records.Ability(slug="", name="None"))
NO_ITEM = Item(Gen3Item(slug="", name="None", pocket="held"))
