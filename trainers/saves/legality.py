"""Whether this server has what a save names, and whether play could have led to it."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime, timedelta

from django.utils import timezone

from pokedex.dex import AnyDex
from trainers.names import MAX_NAME, MAX_NICKNAME
from trainers.saves.records import Save, SavedPokemon
from trainers.worlds import OWNERSHIP_RULES

MOST_POKEMON = 3000
MOST_TRIUMPHS = 1000
MOST_MONEY = 10**12
MOST_OF_AN_ITEM = 10**6
MOST_HP = 2**63 - 1
LONGEST_TITLE = 60
EARLIEST = datetime(2000, 1, 1, tzinfo=UTC)

_NOUNS = {"species": "species", "abilities": "ability"}


def size_faults(save: Save) -> Iterator[str]:
    ownership = OWNERSHIP_RULES[save.world]
    least, most = ownership.smallest_deck, ownership.deck_size or MOST_POKEMON
    if not least <= len(save.deck) <= most:
        allowed = least if least == most else f"{least} to {most:,}"
        yield f"A deck holds {allowed} Pokémon, not {len(save.deck):,}."
    if save.box and not ownership.has_box:
        yield "There is no box in this world."
    if len(save.deck) + len(save.box) > MOST_POKEMON:
        yield f"It holds more than {MOST_POKEMON:,} Pokémon."
    if len(save.hall_of_fame) > MOST_TRIUMPHS:
        yield f"It holds more than {MOST_TRIUMPHS:,} entries in the hall of fame."


def missing_content(
    dex: AnyDex, save: Save, pokemon: Sequence[SavedPokemon], *, signed: bool
) -> Iterator[str]:
    """A signed save may remember what the host has since deleted, so long as it owns none of it."""
    content_of = OWNERSHIP_RULES[save.world].content_of
    named = [name for each in pokemon for name in content_of(each.form)]
    named += [("items", slug) for slug in save.bag]
    if not signed:
        honoured = (each.species for triumph in save.hall_of_fame for each in triumph.team)
        named += [("species", slug) for slug in (*save.caught, *save.seen, *honoured)]
        named += [("moves", slug) for each in pokemon for slug in each.upkeep.wants_to_learn]
        named += [("opponents", victory.opponent) for victory in save.victories]
    for section, slug in dict.fromkeys(named):
        if slug not in getattr(dex, section):
            yield f"This server has no {_NOUNS.get(section, section[:-1])} “{slug}”."


def faults(dex: AnyDex, save: Save, pokemon: Sequence[SavedPokemon]) -> Iterator[str]:
    """Of a save with no `missing_content`."""
    yield from _text_faults("The trainer’s name", save.name, MAX_NAME)
    if save.money > MOST_MONEY:
        yield f"It holds more money than {MOST_MONEY:,}."
    for slug, count in save.bag.items():
        if count > MOST_OF_AN_ITEM:
            yield f"It holds more than {MOST_OF_AN_ITEM:,} × {dex.items[slug].name}."
    for number, each in enumerate(pokemon, 1):
        in_box = number - len(save.deck)
        place = f"Box, Pokémon {in_box}" if in_box > 0 else f"Deck, Pokémon {number}"
        yield from (f"{place}: {fault}" for fault in _pokemon_faults(dex, each))
    yield from _achievement_faults(dex, save)
    yield from _date_faults([save.saved, *(each.upkeep.obtained for each in pokemon)])


def _pokemon_faults(dex: AnyDex, pokemon: SavedPokemon) -> Iterator[str]:
    ownership, form = OWNERSHIP_RULES[dex.world], pokemon.form
    yield from _text_faults("Its nickname", form["nickname"], MAX_NICKNAME)
    if (form.get("hp") or 0) > MOST_HP:
        yield "Its HP is too large."
    yield from ownership.faults(dex, form)
    for move in dict.fromkeys(pokemon.upkeep.wants_to_learn):
        if ownership.picks_moves:
            yield from ownership.faults(dex, {**form, "moves": [move]})
        else:
            yield "No move waits to be learned in this world."


def _achievement_faults(dex: AnyDex, save: Save) -> Iterator[str]:
    beaten = set[str]()
    for victory in save.victories:
        opponent = dex.opponents[victory.opponent]
        if victory.opponent in beaten:
            yield f"The first win over {opponent.name} is listed twice."
        if opponent.rank == "roaming":
            yield f"A win over {opponent.name}, a roaming trainer, is never recorded."
        yield from _text_faults(f"{opponent.name}’s badge", victory.badge, LONGEST_TITLE)
        beaten.add(victory.opponent)
    largest = OWNERSHIP_RULES[save.world].deck_size or MOST_POKEMON
    for triumph in save.hall_of_fame:
        if not save.victories or not 1 <= len(triumph.team) <= largest:
            yield "An entry in the hall of fame has no win or no deck behind it."
        for each in triumph.team:
            yield from _text_faults("A name in the hall of fame", each.name, LONGEST_TITLE)
    yield from _date_faults(each.won for each in save.victories)
    yield from _date_faults(each.won for each in save.hall_of_fame)


def _text_faults(what: str, text: str, longest: int) -> Iterator[str]:
    if not text.isprintable():
        yield f"{what} holds control or invisible characters."
    if len(text) > longest:
        yield f"{what} is longer than {longest} characters."


def _date_faults(moments: Iterable[datetime]) -> Iterator[str]:
    # A day's grace, since the two servers' clocks may differ.
    latest = timezone.now() + timedelta(days=1)
    if wrong := next((each for each in moments if not EARLIEST <= each <= latest), None):
        yield f"The date {wrong.date()} is in the future, or too long ago."
