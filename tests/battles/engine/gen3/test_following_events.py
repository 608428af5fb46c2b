"""A reader with no engine, as another client would be, can keep the field from events alone."""

from collections import Counter

from battles.engine.events import visible_to
from battles.engine.gen3.weather import WEATHER_WORDS
from battles.engine.luck import SeededLuck
from pokedex.worlds.gen3.vocabulary import STATUS_WORDS
from tests.battles.engine.gen3.duels import RULESET, random_battle

SCREENS = ("reflect", "light_screen", "mist", "safeguard")


class Field:
    """Stages, statuses, screens, Spikes and weather. It reads no name and no sentence."""

    def __init__(self, view):
        out = [side.team[side.active] for side in view.sides]
        self.stages = [Counter(pokemon.stages) for pokemon in out]
        self.statuses = [pokemon.status_id for pokemon in out]
        self.screens = [side.conditions.keys() & SCREENS for side in view.sides]
        self.spikes = [side.conditions.get("spikes", 0) for side in view.sides]
        self.weather = view.weather
        self._passing_baton = set()

    def facts(self):
        return self.stages, self.statuses, self.screens, self.spikes, self.weather

    def follow(self, event):
        side, (noun, _, verb) = event.side, event.kind.rpartition("_")
        if event.stages:
            self.stages[side][event.subject.id] += event.stages
        elif event.kind == "passing_baton":
            self._passing_baton.add(side)
        elif event.kind in ("enter", "faint"):
            self.statuses[side] = event.details.status if event.details else ""
            if event.kind == "faint" or side not in self._passing_baton:
                self.stages[side] = Counter()
            self._passing_baton.discard(side)
        elif event.kind in ("psyched_up", "transformed"):
            self.stages[side] = self.stages[event.target.side].copy()
        elif event.kind == "stages_restored":
            self.stages[side] = +self.stages[side]
        elif event.kind == "hazed":
            self.stages = [Counter(), Counter()]
        elif event.kind in STATUS_WORDS:
            self.statuses[side] = event.kind
        elif event.kind == "team_cured" or (noun in STATUS_WORDS and verb == "ended"):
            if event.pokemon.position is not None:
                self.statuses[side] = ""
        elif noun in SCREENS and verb in ("began", "ended"):
            self.screens[side] ^= {noun}
        elif noun == "spikes" and verb in ("laid", "cleared"):
            self.spikes[side] = self.spikes[side] + 1 if verb == "laid" else 0
        elif noun in WEATHER_WORDS and verb in ("began", "ended"):
            self.weather = noun if verb == "began" else ""


def test_a_spectators_events_keep_the_field_as_the_view_has_it():
    for battle in range(100):
        field = None
        for state, choices, seed in random_battle(battle):
            field, after = field or Field(RULESET.view(state, None)), RULESET.clone(state)
            events = visible_to(None, RULESET.step(after, choices, SeededLuck(seed)))
            for event in events:
                field.follow(event)
            assert field.facts() == Field(RULESET.view(after, None)).facts(), (battle, events)
