"""Losing and regaining HP, and using up a held item."""

from battles.engine.events import NOTHING, Event, Mention, Ref
from battles.engine.gen3.definitions import NO_ITEM
from battles.engine.gen3.state import ON_FIELD, UNTOLD, BattleState, Pokemon
from battles.engine.views import percent_of


def hurt(
    battle: BattleState, pokemon: Pokemon, amount: int, kind: str, cause: Mention = NOTHING
) -> int:
    """Takes at least 1 HP from a conscious Pokémon, and gives how much it took."""
    before = pokemon.hp
    if not before:
        return 0
    after = before - (amount or 1)
    if after <= 0:
        after = 0
        battle.fainting += (pokemon.place,)
    pokemon.hp = after
    _say_hp(battle, pokemon, kind, cause, before)
    return before - after


def heal(
    battle: BattleState, pokemon: Pokemon, amount: int, kind: str, cause: Mention = NOTHING
) -> None:
    """Gives at least 1 HP to a Pokémon that is hurt and conscious."""
    if 0 < pokemon.hp < (most := pokemon.max_hp):
        pokemon.hp = pokemon.hp + (amount or 1) if pokemon.hp + amount < most else most
        _say_hp(battle, pokemon, kind, cause)


def recover(battle: BattleState, pokemon: Pokemon, amount: int) -> None:
    """A healing move's work."""
    if pokemon.hp == pokemon.max_hp:
        battle.say("hp_full", pokemon)
    heal(battle, pokemon, amount, "healed")


def set_hp(
    battle: BattleState, pokemon: Pokemon, hp: int, kind: str, cause: Mention = NOTHING
) -> None:
    pokemon.hp = hp if hp < pokemon.max_hp else pokemon.max_hp
    _say_hp(battle, pokemon, kind, cause)


def _say_hp(
    battle: BattleState, pokemon: Pokemon, kind: str, cause: Mention, fell_from: int = 0
) -> None:
    if battle.muted:
        battle.events.append(UNTOLD)
        return
    place, percent = pokemon.place, percent_of(pokemon.hp, pokemon.max_hp)
    # Worked out from the two public percentages, so that it tells nothing more than they do.
    lost = fell_from and (percent_of(fell_from, pokemon.max_hp) - percent or 1)
    is_out = pokemon is battle.actives[place]
    battle.events.append(
        Event(
            kind, pokemon.side, pokemon.name, "", percent, lost, "", cause.name, None, "",
            ON_FIELD[place][pokemon.slot] if is_out else battle.ref_of(pokemon), None, cause.ref,
            None, (pokemon.hp, pokemon.max_hp),
        )
    )  # fmt: skip


def drain(battle: BattleState, drinker: Pokemon, victim: Pokemon, amount: int) -> None:
    if victim.ability.poisons_drain:
        hurt(battle, drinker, amount, "hurt", victim.show_ability())
    else:
        absorb(battle, drinker, victim, amount)


def absorb(battle: BattleState, drinker: Pokemon, victim: Pokemon, amount: int) -> None:
    heal(battle, drinker, amount, "drained", Mention("", Ref("condition", "drain", victim.ref)))


def take_blow(
    battle: BattleState, pokemon: Pokemon, damage: int, kind: str, source: Mention = NOTHING
) -> int:
    """Damage from an attack, its own included, which Endure or a Focus Band may let it survive."""
    if damage < pokemon.hp:
        return hurt(battle, pokemon, damage, kind, source)
    if pokemon.volatile.stance == "endure":
        cause = NOTHING
    elif pokemon.item.survival_chance and battle.luck.chance("item", pokemon.item.survival_chance):
        cause = pokemon.show_item()
    else:
        return hurt(battle, pokemon, damage, kind, source)
    dealt = hurt(battle, pokemon, pokemon.hp - 1, kind, source) if pokemon.hp > 1 else 0
    battle.say("endured", pokemon, cause=cause)
    return dealt


def use_up_item(battle: BattleState, holder: Pokemon) -> Mention:
    item = holder.show_item()
    if holder.item is holder.build.item:
        holder.own_item_spent = True
    battle.spots[holder.place].spent_item, holder.item = holder.item, NO_ITEM
    return item
