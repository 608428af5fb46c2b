"""The achievements of a trainer's world, earned and still to earn."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from battles.adventure.region.region_map import RegionMap
from battles.adventure.trainer_card.career import Career
from battles.ai.personas import PERSONAS
from battles.lobby.models.rating import FIRST_RATING
from battles.runs.rules.state import RANKS
from pokedex.dex.growth import MAX_LEVEL
from trainers.worlds import OWNERSHIP_RULES

Metal = Literal["bronze", "silver", "gold"]

RATING_CLIMB = 100


class Achievement(NamedTuple):
    name: str
    task: str
    emblem: str
    """A symbol of `static/art/medals.svg`."""
    metal: Metal
    done: int
    needed: int

    @property
    def earned(self) -> bool:
        return self.done >= self.needed

    @property
    def share(self) -> float:
        return min(1, self.done / self.needed)


def achievements_of(region: RegionMap, career: Career) -> list[Achievement]:
    """Only those that the world's present data lets a trainer earn."""
    groups = (_story(region, career), _collecting(region, career), _raising(region, career))
    return [each for group in (*groups, _battling(career), _runs(region, career)) for each in group]


def _story(region: RegionMap, career: Career) -> Iterator[Achievement]:
    badges, done = sum(bool(boss.opponent.badge) for boss in region.bosses), career.badges
    if badges:
        yield Achievement("Pinned On", "Earn a badge.", "badge", "bronze", done, 1)
    if badges >= 4:
        half = badges // 2
        yield Achievement("Well on the Way", f"Earn {half} badges.", "badge", "silver", done, half)
    if badges > 1:
        yield Achievement("Full Case", "Earn every badge.", "badge", "gold", done, badges)
    if region.bosses:
        yield Achievement(
            "Champion", "Enter the hall of fame.", "crown", "gold", career.triumphs, 1
        )


def _collecting(region: RegionMap, career: Career) -> Iterator[Achievement]:
    if not region.has_wild:
        return
    species, caught = region.dex.species.values(), career.caught
    total = len({each.number for each in species})
    types = len({kind for each in species for kind in each.types})
    yield Achievement("New Friend", "Make a catch.", "net", "bronze", career.catches, 1)
    if total > 10:
        yield Achievement("Field Notes", "Catch 10 species.", "book", "bronze", caught, 10)
    if total > 100:
        yield Achievement("Naturalist", "Catch 50 species.", "book", "silver", caught, 50)
        yield Achievement("Sharp Eyes", "See 100 species.", "lens", "silver", career.seen, 100)
    yield Achievement("The Last Page", "Catch every species.", "book", "gold", caught, total)
    if types > 1:
        task = "Catch one of every type."
        yield Achievement("Every Colour", task, "rainbow", "silver", career.types_caught, types)
    if "shiny" in OWNERSHIP_RULES[region.dex.world].set_class.__struct_fields__:
        yield Achievement("Lucky Star", "Own a shiny.", "star", "gold", career.shinies, 1)


def _raising(region: RegionMap, career: Career) -> Iterator[Achievement]:
    evolved = {step.into for each in region.dex.species.values() for step in each.evolutions}
    done, level = career.evolutions, career.best_level
    if evolved:
        yield Achievement("Growing Up", "See an evolution through.", "wings", "bronze", done, 1)
    if len(evolved) > 50:
        yield Achievement("All Change", "Evolve into 15 species.", "wings", "silver", done, 15)
    yield Achievement("Green Shoots", "Reach level 20.", "sprout", "bronze", level, 20)
    yield Achievement("Deep Roots", "Reach level 50.", "sprout", "silver", level, 50)
    yield Achievement("Treetop", f"Reach level {MAX_LEVEL}.", "sprout", "gold", level, MAX_LEVEL)


def _battling(career: Career) -> Iterator[Achievement]:
    yield Achievement("Off the Mark", "Win a battle.", "bolt", "bronze", career.wins, 1)
    yield Achievement("Seasoned", "Win 50 battles.", "bolt", "silver", career.wins, 50)
    yield Achievement("Living Legend", "Win 250 battles.", "bolt", "gold", career.wins, 250)
    task = "Beat another player."
    yield Achievement("Good Game", task, "flags", "bronze", career.wins_over_people, 1)
    task = "Win 3 tournament games."
    yield Achievement("Cup Run", task, "cup", "silver", career.tournament_wins, 3)
    task, climbed = (
        f"Reach a rating of {FIRST_RATING + RATING_CLIMB}.",
        career.best_rating - FIRST_RATING,
    )
    yield Achievement("Climber", task, "peak", "silver", max(0, climbed), RATING_CLIMB)
    task = f"Beat {PERSONAS['hard'].name} or {PERSONAS['expert'].name} in practice."
    yield Achievement("Outwitted", task, "cog", "gold", career.wins_over_hard, 1)


def _runs(region: RegionMap, career: Career) -> Iterator[Achievement]:
    if not region.dex.bosses:
        return
    runs, top = career.runs, len(RANKS)
    yield Achievement("Setting Out", "Score in a run.", "flags", "bronze", runs.best_score, 1)
    yield Achievement("All the Way", "Clear a run.", "peak", "silver", runs.clears, 1)
    yield Achievement(
        "Thin Air", f"Clear a run at rank {top}.", "peak", "gold", runs.best_rank, top
    )
    task, streak = "Play the Daily Run {} days in a row.".format, runs.best_streak
    yield Achievement("Back Again", task(3), "star", "bronze", streak, 3)
    yield Achievement("Week In, Week Out", task(7), "star", "silver", streak, 7)
