"""What a trainer might do next."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from battles.adventure.atlas import Atlas, Place, Rival
from trainers.deck import deck_summaries, needs_healing
from trainers.models import Trainer
from trainers.raising import open_questions
from trainers.worlds.facts import Summary


class Goal(NamedTuple):
    rival: Rival | None
    """None once all are beaten, and in a world with none."""
    best_level: int
    place: Place | None
    """Where to train for the rival or, with no rival left, where most is still to be caught."""

    @property
    def ready(self) -> bool:
        rival = self.rival
        return bool(rival and not rival.obstacle and self.best_level >= rival.recommended_level)


class Stage(NamedTuple):
    """A stretch of the map: what a number of badges opens."""

    badges: int
    places: list[Place]
    rivals: list[Rival]


def next_goal(atlas: Atlas, deck: Sequence[Summary]) -> Goal:
    level = max((summary.pokemon.level for summary in deck), default=1)
    place = atlas.place_for(level)
    if atlas.next_rival is None:
        unfinished = (
            each for each in atlas.places if not each.obstacle and each.caught < len(each.residents)
        )
        place = max(unfinished, key=lambda each: len(each.residents) - each.caught, default=place)
    return Goal(atlas.next_rival, level, place)


def standing_of(trainer: Trainer) -> dict[str, Any]:
    """What the home page, the map and the result card all show."""
    atlas, deck = Atlas(trainer), deck_summaries(trainer)
    return {
        "atlas": atlas,
        "goal": next_goal(atlas, deck),
        "deck": deck,
        "needs_healing": needs_healing(deck),
        "can_fight": any(summary.hp for summary in deck),
        "questions": open_questions(trainer),
    }


def stages_of(atlas: Atlas) -> list[Stage]:
    stages: dict[int, Stage] = {}
    for place in atlas.places:
        needed = place.area.badges_needed
        stages.setdefault(needed, Stage(needed, [], [])).places.append(place)
    badges = 0
    for rival in atlas.rivals:
        stages.setdefault(badges, Stage(badges, [], [])).rivals.append(rival)
        badges += bool(rival.opponent.badge)
    return [stages[badges] for badges in sorted(stages)]
