"""A run in words, for the browser and the console alike."""

from itertools import groupby

from battles.runs.rules.foes import foe_at
from battles.runs.rules.party import form_at
from battles.runs.rules.state import FLOORS, LEVELS, Gift, Notice, RunState
from pokedex.worlds.gen3.descriptions import describe_item, describe_move
from pokedex.worlds.gen3.records import Gen3Dex, Gen3Move
from pokedex.worlds.gen3.sets import PokemonSet
from pokedex.worlds.gen3.vocabulary import STATUS_WORDS

KINDS = {
    "wild": "Wild",
    "trainer": "Trainer",
    "ace": "Ace",
    "event": "Event",
    "shop": "Shop",
    "camp": "Camp",
    "boss": "Boss",
}
_NOTICES = {
    "points": "{amount} points.",
    "flawless": "Nobody fainted: {amount} points.",
    "cleared": "{amount} more points for the Pokémon still standing and the coins left.",
    "coins": "You got {amount} coins.",
    "balls": "You got {what} ×{amount}.",
    "perk": "{what} is yours for the rest of the run.",
    "heal": "Your party feels better.",
    "camp": "Your party is rested.",
    "act": "A new act: your party grows to about level {amount}.",
    "levels": "{who} rose {amount} levels.",
    "evolved": "{who} evolved into {what}!",
    "learned": "{who} learned {what}.",
    "forgot": "It forgot {what}.",
    "holds": "{who} now holds {what}.",
    "joined": "{who} joined you!",
    "left": "{who} went its own way.",
    "mishap": "{who} is {what}!",
}
_SECTIONS = {
    "balls": "items", "holds": "items", "item": "items", "perk": "perks", "evolved": "species",
    "recruit": "species", "learned": "moves", "forgot": "moves", "move": "moves",
}  # fmt: skip
_SQUARES = {"flawless": "🟩", "won": "🟨", "lost": "🟥", "fled": "⬜", "visited": "⬜"}


def _name(dex: Gen3Dex, kind: str, slug: str) -> str:
    return str(getattr(dex, _SECTIONS[kind])[slug].name) if kind in _SECTIONS else ""


def sentence_of(dex: Gen3Dex, notice: Notice) -> str:
    if notice.kind in ("success", "failure"):
        return str(getattr(dex.events[notice.who].options[notice.amount], notice.kind))
    return _NOTICES[notice.kind].format(
        who=notice.who and dex.species[notice.who].name,
        what=_name(dex, notice.kind, notice.what) or STATUS_WORDS.get(notice.what, "").lower(),
        amount=notice.amount,
    )


def news_of(dex: Gen3Dex, run: RunState) -> list[str]:
    """A line for each Pokémon that it tells of, and one for whatever comes between."""

    def about(notice: Notice) -> str:
        return notice.what if notice.kind == "evolved" else notice.who

    lines = (group for _, group in groupby(run.news, about))
    return [" ".join(sentence_of(dex, each) for each in line) for line in lines]


def title_of(dex: Gen3Dex, gift: Gift) -> str:
    name = _name(dex, gift.kind, gift.slug)
    return {
        "balls": f"{name} ×{gift.amount}",
        "heal": "First aid",
        "camp": "Rest",
        "levels": "Training",
        "coins": f"{gift.amount} coins",
    }.get(gift.kind, name)


def summary_of(dex: Gen3Dex, gift: Gift) -> str:
    """As part of a sentence."""
    title = title_of(dex, gift)
    return {
        "heal": f"{gift.amount}% healing for all",
        "levels": f"{gift.amount} levels for one Pokémon",
        "move": f"the move {title}",
        "perk": f"the perk {title}",
    }.get(gift.kind, title)


def detail_of(dex: Gen3Dex, gift: Gift) -> str:
    match gift.kind:
        case "perk":
            return dex.perks[gift.slug].describe(dex.types)
        case "item" | "balls":
            return describe_item(dex, dex.items[gift.slug])
        case "move":
            move = dex.moves[gift.slug]
            return f"{figures_of(dex, move)}. {describe_move(move)}"
        case "heal" | "camp":
            share = "all" if gift.amount >= 100 else f"{gift.amount}% of"
            return f"Everyone regains {share} their HP, even from a faint. Statuses and PP too."
        case "levels":
            return f"One Pokémon is fully rested, and gains {gift.amount} levels for good."
        case "recruit" if gift.pokemon:
            return ", ".join(dex.moves[slug].name for slug in gift.pokemon.moves)
    return ""


def figures_of(dex: Gen3Dex, move: Gen3Move) -> str:
    type_ = dex.types.get(move.type or "")
    category = move.category or ("special" if type_ and type_.special else "physical")
    figures = (
        category.capitalize(),
        move.power and f"power {move.power}",
        move.accuracy and move.accuracy < 100 and f"{move.accuracy}% accurate",
        f"{move.pp} PP",
    )
    return ", ".join(map(str, filter(None, figures)))


def place_in_words(dex: Gen3Dex, run: RunState, floor: int, lane: int) -> tuple[str, str]:
    """Its name, and what may be known of it in advance."""
    place = run.route[floor][lane]
    match place.kind:
        case "shop":
            return "A shop", "Moves, items, balls and a perk, for coins."
        case "camp":
            return "A camp", "Rest, or train one Pokémon."
        case "event":
            return "Something odd", "A choice, and no battle."
    foe = foe_at(dex, run, floor, lane)
    level = f"level {max(each.level for each in foe.team)}"
    if place.kind == "wild":
        return foe.name, f"At {level}. Catch it, or beat it."
    if place.kind == "boss":
        return foe.name, f"{len(foe.team)} Pokémon, up to {level}. {dex.bosses[place.subject].plan}"
    prize = " Well equipped, and pays a perk." if place.kind == "ace" else ""
    return foe.name, f"{len(foe.team)} {dex.types[place.subject].name} Pokémon at {level}.{prize}"


def progress_of(run: RunState) -> str:
    if run.phase == "cleared":
        return "Cleared"
    if not run.path:
        return "Gave up at the start" if run.is_over else "At the start"
    act, floor = divmod(len(run.path) - 1, FLOORS)
    where = f"{'at the boss' if floor == FLOORS - 1 else f'on floor {floor + 1}'} of act {act + 1}"
    if run.phase != "lost":
        return where.capitalize()
    return f"{'Fell' if 'lost' in run.marks else 'Gave up'} {where}"


def squares_of(run: RunState) -> list[str]:
    """A row an act, which tells how it went and gives nothing away."""
    squares = "".join(_SQUARES[mark] for mark in run.marks)
    return [squares[start : start + FLOORS] for start in range(0, len(squares), FLOORS)]


def promise_of(dex: Gen3Dex, run: RunState, pokemon: PokemonSet) -> str:
    """Its ability, and what it will become in this run."""
    parts = [f"Level {pokemon.level}"] * (pokemon.level != run.level)
    parts += [dex.abilities[pokemon.ability].name] if pokemon.ability else []
    forms = {form_at(dex, run, pokemon.species, level): None for level in LEVELS[run.act :]}
    later = [dex.species[slug].name for slug in forms if slug != pokemon.species]
    return " · ".join(parts + [f"becomes {', then '.join(later)}"] * bool(later))
