"""A Gen 3 battle as plain values. Counters count down, and 0 means that the effect is absent.

A place on the field is a side plus twice a position: 0 and 1, and in doubles also 2 and 3. A
bearing is a place as a Pokémon sees it: 0 is the foes' first, and so every bearing in singles.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from battles.engine.contract import Result
from battles.engine.events import NOTHING, Event, Mention, PokemonRef
from battles.engine.gen3.definitions import Ability, Item, Move, Perk
from battles.engine.luck import Luck
from pokedex.dex.growth import Stats

if TYPE_CHECKING:
    from battles.engine.gen3.catalogue import Catalogue

Phase = Literal["choosing", "resolving", "end_of_turn", "replacing", "ended"]


class _NoLuck(Luck):
    def chance(self, kind: str, probability: float) -> bool:
        return self.fraction(kind) < probability

    def fraction(self, kind: str) -> float:
        raise RuntimeError(f"a draw of {kind!r} outside a step")


NO_LUCK = _NoLuck()
UNTOLD = Event("untold")
"""Stands for an event in a muted battle, since a move that causes none has failed."""
# Made once, since nearly every event needs two.
ON_FIELD = tuple(
    tuple(PokemonRef(place % 2, slot, place // 2) for slot in range(6)) for place in range(4)
)


class Build(Struct, frozen=True, kw_only=True, gc=False):
    """What a Pokémon is when it comes to the battle."""

    species: str
    level: int
    gender: str | None
    shiny: bool
    happiness: int
    nature: str
    ivs: Stats
    stats: Stats
    types: tuple[str, ...]
    ability: Ability
    item: Item
    moves: tuple[Move, ...]
    pp_ups: int


class Volatile(Struct, omit_defaults=True, gc=False):
    """What a Pokémon loses by leaving the field. Moves are named by slug."""

    stages: dict[str, int] = {}
    settled_in: bool = False
    """Whether it was on the field when this turn began."""
    actions: int = 0
    last_move: str = ""
    last_type: str | None = None
    last_hit_by: str = ""
    earlier_hits: tuple[tuple[int, str], ...] = ()
    """The bearing and the move of each other that has reached it, the latest last."""

    # The bearings of those that it is tied to.
    attacker: int = 0
    beloved: int = 0
    seeder: int = 0
    binder: int = 0
    cornerer: int = 0
    aim: int = 0
    """Of the move that it is locked into."""
    provoker: int = 0
    """The `bit` of the last to hurt it."""

    # For this turn only.
    stance: Literal["", "protect", "endure", "magic_coat", "snatch"] = ""
    flinching: bool = False
    was_hit: bool = False
    damage_taken: int = 0
    hit_physically: bool = False
    hit_from: int | None = None
    """A place. These three tell of the latest blow from a foe."""
    other_blow: tuple[int, int] | None = None
    """The damage and the place of a foe's earlier blow of the other category."""
    hurt_by: int = 0
    """A `bit` for each that has."""
    helped: bool = False
    felled_by_move: bool = False
    passing_baton: bool = False
    calls: int = 0

    # A move that takes several turns.
    lock: Move | None = None
    lock_turns: int = 0
    lock_count: int = 0
    """The locking move's own tally: hits made, turns of rage left or damage stored."""
    hiding: Literal["", "airborne", "underground", "underwater"] = ""
    recharging: bool = False
    uproar: bool = False

    # Limits on its choices.
    choice_lock: str = ""
    disabled: str = ""
    disable_turns: int = 0
    encore: str = ""
    encore_turns: int = 0
    taunt_turns: int = 0
    tormented: bool = False
    imprisoning: bool = False
    cornered: bool = False
    bound_by: str = ""
    bind_turns: int = 0
    """Outlasts `bound_by` until the end of the turn, and keeps a new hold off until then."""

    # Afflictions.
    confusion_turns: int = 0
    attracted: bool = False
    seeded: bool = False
    cursed: bool = False
    nightmare: bool = False
    identified: bool = False
    yawn_turns: int = 0
    perish_turns: int = 0

    # What it has set up.
    substitute: int = 0
    rooted: bool = False
    focused: bool = False
    curled: bool = False
    minimised: bool = False
    raging: bool = False
    destiny_bond: bool = False
    grudge: bool = False
    flash_fire: bool = False
    stockpile: int = 0
    charges: int = 0
    """Uses of Charge since it last tried another move."""
    lock_on_turns: int = 0
    locked_on_slot: int = 0
    locked_on_partner: bool = False
    dampens: tuple[str, ...] = ()
    """The types that its Mud Sport and Water Sport weaken."""
    guard_streak: int = 0
    guard_turns: int = 0
    cutter_streak: int = 0
    cutter_turns: int = 0

    # Transform.
    copied_ivs: Stats | None = None
    own_pp: dict[str, int] | None = None

    def note_attacker(self, bearing: int) -> None:
        """Before `last_hit_by` is set."""
        if self.attacker != bearing:
            latest = ((self.attacker, self.last_hit_by),) if self.last_hit_by else ()
            earlier = (each for each in self.earlier_hits if each[0] != bearing)
            self.earlier_hits, self.attacker = (*earlier, *latest), bearing

    def lock_into(self, move: Move, turns: int, count: int = 0) -> None:
        """`turns` includes the present one."""
        self.lock, self.lock_turns, self.lock_count = move, turns, count

    def unlock(self) -> None:
        self.lock, self.lock_turns, self.lock_count = None, 0, 0
        self.hiding = ""
        self.recharging = self.uproar = False


class Pokemon(Struct, kw_only=True, omit_defaults=True, gc=False):
    build: Build
    side: int
    slot: int
    place: int = 0
    """Where it stands, or last stood."""
    name: str
    hp: int
    max_hp: int
    status: str = ""
    sleep_turns: int = 0
    turns_slept: int = 0
    sleep_refund: int = 0
    """Turns of sleep just spent on Sleep Talk or Snore, which switching out gives back."""
    slept_by_foe: bool = False
    toxic_turns: int = 0
    loafing: bool = False
    """Whether Truant, were that its ability, would cost it this turn."""
    item: Item
    item_knocked_off: bool = False
    own_item_spent: bool = False
    own_moves: tuple[Move, ...]
    """The build's moves, after any Sketch."""
    pp: dict[str, int]

    # As in its build, until a move or an ability changes them.
    species: str
    types: tuple[str, ...]
    stats: Stats
    ability: Ability
    moves: tuple[Move, ...]
    volatile: Volatile

    # What everyone has seen.
    seen: bool = False
    faced: int = 0
    """One bit for each of the foe's slots that it has shared the field with."""
    shown: tuple[str, ...] = ()
    """The tags of moves and abilities."""
    item_shown: bool = False
    exposed: tuple[str, ...] = ()
    """As `shown`, for what only the other trainer has found out."""

    @property
    def ref(self) -> PokemonRef:
        """As it stands on the field. `BattleState.ref_of` also knows the bench."""
        return ON_FIELD[self.place][self.slot]

    @property
    def bit(self) -> int:
        return 1 << 6 * self.side + self.slot

    def bearing_of(self, other: "Pokemon") -> int:
        return other.place ^ 1 ^ self.side

    @property
    def transformed(self) -> bool:
        return self.volatile.copied_ivs is not None

    def could_love(self, other: "Pokemon") -> bool:
        return {self.build.gender, other.build.gender} == {"M", "F"}

    def knows(self, slug: str) -> bool:
        return any(move.slug == slug for move in self.moves)

    def show(self, secret: Move | Ability) -> None:
        """Makes it public. What a transformed Pokémon shows is not its own."""
        if secret.tag not in self.shown and not self.transformed:
            self.shown += (secret.tag,)

    def show_ability(self) -> Mention:
        self.show(self.ability)
        return self.ability.of(self)

    def expose(self, *secrets: Move | Ability) -> None:
        if not self.transformed:
            self.exposed += tuple(each.tag for each in secrets if each.tag not in self.exposed)

    def show_item(self) -> Mention:
        self.item_shown = True
        return self.item.of(self)

    def clone(self) -> "Pokemon":
        twin = replace(self)
        twin.pp = self.pp.copy()
        twin.volatile = volatile = replace(self.volatile)
        volatile.stages = volatile.stages.copy()
        if volatile.own_pp:
            volatile.own_pp = volatile.own_pp.copy()
        return twin


class DelayedAttack(Struct, frozen=True, gc=False):
    """An attack on its way, as from Future Sight."""

    move: Move
    user: int
    damage: int
    due: int
    by_partner: bool = False


class Spot(Struct, kw_only=True, omit_defaults=True, gc=False):
    """What belongs to a place on the field, whoever stands there."""

    active: int
    spent_item: Item
    """The last item used up here, for Recycle."""
    pending: str = ""
    """This turn's choice, until it is carried out or cancelled."""
    chosen: Move | None = None
    """This turn's move."""
    aimed: int | None = None
    """The place that it was aimed at, in doubles."""
    is_followed: bool = False
    wish_turns: int = 0
    foreseen: DelayedAttack | None = None


class Side(Spot, kw_only=True, omit_defaults=True, gc=False):
    """It is its own first spot, as battles have been stored since 1.0."""

    index: int
    team: list[Pokemon]
    second: Spot | None = None
    screens: dict[str, int] = {}
    """Turns left of `reflect`, `light_screen`, `mist` and `safeguard`."""
    spikes: int = 0
    bag: dict[str, int] = {}
    items_used: dict[str, int] = {}
    money_found: int = 0
    escape_tries: int = 0

    @property
    def spots(self) -> tuple[Spot, ...]:
        return (self, self.second) if self.second else (self,)

    def is_out(self, slot: int) -> bool:
        return slot == self.active or (self.second is not None and slot == self.second.active)

    def reserves(self) -> list[Pokemon]:
        out = self.active, (self.second or self).active
        return [pokemon for pokemon in self.team if pokemon.hp and pokemon.slot not in out]

    def clone(self) -> "Side":
        twin = replace(self)
        twin.team = [pokemon.clone() for pokemon in self.team]
        if self.second:
            twin.second = replace(self.second)
        twin.screens, twin.bag = self.screens.copy(), self.bag.copy()
        twin.items_used = self.items_used.copy()
        return twin


class Position(Struct, kw_only=True, omit_defaults=True, gc=False):
    """All that is saved of a battle."""

    sides: tuple[Side, Side]
    wild: bool = False
    terrain: str = ""
    caught_before: bool = False
    rules: tuple[str, ...] = ()
    phase: Phase = "choosing"
    turn: int = 0
    turn_finished: bool = False
    """Whether the end-of-turn effects have run, for when a replacement has come in."""
    weather: str = ""
    weather_turns: int = 0
    """0 for weather that does not end."""
    quick_claw: bool = False
    result: Result | None = None
    open_teams: bool = False
    """Whether both trainers see all of both teams, as in a puzzle."""
    perks: tuple[tuple[Perk, ...], ...] = ()
    """By side, and known to both. Empty outside a run."""
    doubles: bool = False
    order: tuple[int, ...] = ()
    """In doubles, the places that have yet to act this turn."""


class BattleState(Position, kw_only=True, gc=False):
    """A position, with what it takes to play on from it."""

    catalogue: "Catalogue"
    actives: list[Pokemon] = []
    spots: Sequence[Spot] = ()
    """Both by place. In doubles, one that has fainted stays until it is replaced."""
    standing: tuple[tuple[str, ...], ...] = ()
    """By side, a switch to each conscious Pokémon. Kept until a faint or a remedy."""
    has_herb: bool = True
    """False where it is known that no Pokémon holds an item that restores its stages."""
    muted: bool = False

    # These belong to one step.
    luck: Luck = NO_LUCK
    events: list[Event] = []
    fainting: tuple[int, ...] = ()
    """The places whose Pokémon has reached 0 HP, and has yet to be seen to faint."""
    engaged: tuple[Pokemon, ...] = ()
    """In doubles, the user and the target of the move under way, for events to name."""

    def take_places(self) -> Self:
        one, two = self.spots = self.sides
        self.actives = [one.team[one.active], two.team[two.active]]
        if one.second and two.second:
            self.spots = one, two, one.second, two.second
            self.actives += one.team[one.second.active], two.team[two.second.active]
        return self

    def ref_of(self, pokemon: Pokemon) -> PokemonRef:
        if pokemon is self.actives[pokemon.place]:
            return ON_FIELD[pokemon.place][pokemon.slot]
        return PokemonRef(pokemon.side, pokemon.slot, None)

    def say(
        self,
        kind: str,
        about: Pokemon,
        what: Mention = NOTHING,
        cause: Mention = NOTHING,
        amount: int = 0,
        target: Pokemon | None = None,
        stages: int = 0,
        exact_hp: tuple[int, int] | None = None,
    ) -> None:
        if self.muted:
            self.events.append(UNTOLD)
            return
        other = self._counterpart(about, target) if self.doubles else self.actives[1 - about.side]
        target = target or other
        is_out = about is self.actives[about.place]
        # By position, and with no keyword-only arguments: this is the engine's most frequent call.
        self.events.append(
            Event(
                kind, about.side, about.name, what.name, None, amount, other.name, cause.name, None,
                "", ON_FIELD[about.place][about.slot] if is_out else self.ref_of(about),
                what.ref, cause.ref, ON_FIELD[target.place][target.slot], exact_hp, stages,
            )
        )  # fmt: skip

    def _counterpart(self, about: Pokemon, target: Pokemon | None) -> Pokemon:
        if target and target is not about:
            return target
        if any(each is about for each in self.engaged):
            return next((each for each in self.engaged if each is not about), self.foe_of(about))
        return self.foe_of(about)

    def take_events(self) -> list[Event]:
        """Ends a step: the state keeps neither its log nor its luck."""
        events, self.events, self.luck, self.engaged = self.events, [], NO_LUCK, ()
        return [] if self.muted else events

    def foe_of(self, pokemon: Pokemon) -> Pokemon:
        """The one across from it or, if that position is empty, the other."""
        across = self.actives[pokemon.place ^ 1]
        return self.actives[pokemon.place ^ 3] if self.doubles and not across.hp else across

    def foes_of(self, pokemon: Pokemon) -> list[Pokemon]:
        """Those that stand."""
        return [foe for foe in self.actives[1 - pokemon.side :: 2] if foe.hp]

    def others_than(self, pokemon: Pokemon) -> list[Pokemon]:
        """Those that stand: its partner, and then its foes."""
        own = self.actives[pokemon.side :: 2]
        return [each for each in own if each.hp and each is not pokemon] + self.foes_of(pokemon)

    def at_bearing(self, pokemon: Pokemon, bearing: int) -> Pokemon:
        return self.actives[bearing ^ 1 ^ pokemon.side]

    def felt_weather(self) -> str:
        """The weather, unless an ability suppresses it, as one does until its holder faints."""
        if self.weather:
            for each in self.actives:
                if each.ability.suppresses_weather and (each.hp or each.place in self.fainting):
                    return ""
        return self.weather

    def trigger_perks(self, moment: str, pokemon: Pokemon) -> None:
        """Callers check `perks` first, to spare all other battles the call."""
        for perk in self.perks[pokemon.side] if pokemon.hp else ():
            perk.at(moment, self, pokemon)

    def finish(self, result: Result) -> None:
        self.result, self.phase = result, "ended"

    def clone(self) -> "BattleState":
        twin = replace(self)
        twin.sides, twin.events = (self.sides[0].clone(), self.sides[1].clone()), []
        return twin.take_places()


# A Struct's own setter only tells the garbage collector, which these opt out of. With the plain
# one, CPython writes straight to the slot.
for _struct in (Volatile, Pokemon, Spot, Side, BattleState):
    for _setter in ("__setattr__", "__delattr__"):
        setattr(_struct, _setter, getattr(object, _setter))
