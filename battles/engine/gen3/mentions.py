"""How events name what is not a move, an ability or an item."""

from battles.engine.events import Mention, Ref
from pokedex.dex.records import Type
from pokedex.worlds.gen3.vocabulary import STAGED_STATS, STATUS_WORDS

STATS = {stat: Mention(name, Ref("stat", stat)) for stat, name in STAGED_STATS.items()}
STATUSES = {
    status: Mention(words.lower(), Ref("condition", status))
    for status, words in STATUS_WORDS.items()
}
LEECH_SEED = Mention("Leech Seed", Ref("condition", "leech_seed"))
LOCK = Mention("", Ref("condition", "lock"))
"""The source of a move that goes on from an earlier turn."""
RAGE = Mention("Rage", Ref("condition", "rage"))


def species(slug: str) -> Mention:
    return Mention(slug, Ref("species", slug))


def type_of(record: Type) -> Mention:
    return Mention(record.name, Ref("type", record.slug))
