"""What battles and levels bring to a Gen 3 Pokémon."""

from pokedex.dex.families import earlier_forms
from pokedex.dex.growth import Stats, knockout_experience
from pokedex.worlds.gen3.records import Gen3Dex, Gen3Species

MAX_EFFORT = 255
MAX_TOTAL_EFFORT = 510
MAX_FRIENDSHIP = 255
FRIENDSHIP_A_WIN = 2
FRIENDSHIP_A_LEVEL = 5
SOOTHE_BELL = "soothebell"


def experience_share(foe: Gen3Species, level: int, *, wild: bool, faced: bool) -> int:
    full = knockout_experience(foe, level)
    if not wild:
        full = full * 3 // 2
    return full if faced else full // 2


def with_effort(evs: Stats, effort: Stats) -> Stats:
    room, raised = max(0, MAX_TOTAL_EFFORT - sum(evs.values())), []
    for own, offered in zip(evs.values(), effort.values(), strict=True):
        taken = max(0, min(offered, MAX_EFFORT - own, room))
        room -= taken
        raised.append(own + taken)
    return Stats(*raised)


def friendship_after(friendship: int, *, wins: int, levels: int, held: str | None) -> int:
    gain = wins * FRIENDSHIP_A_WIN + levels * FRIENDSHIP_A_LEVEL
    return min(MAX_FRIENDSHIP, friendship + (2 * gain if held == SOOTHE_BELL else gain))


def moves_between(species: Gen3Species, above: int, up_to: int) -> list[str]:
    """What it learns by passing these levels, in order."""
    by_level = sorted(species.learnset, key=lambda learned: learned.level)
    passed = (each for each in by_level if each.method == "level" and above < each.level <= up_to)
    return list(dict.fromkeys(each.move for each in passed))


def recallable_moves(dex: Gen3Dex, slug: str, level: int) -> list[str]:
    """All that it or an earlier form learns by this level."""
    forms = [dex.species[form] for form in (slug, *earlier_forms(dex, slug))]
    return list(dict.fromkeys(move for form in forms for move in moves_between(form, 0, level)))


def learns_by_machine(species: Gen3Species, move: str) -> bool:
    return any(each.move == move and each.method == "machine" for each in species.learnset)
