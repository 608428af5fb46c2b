"""What a battle is played under. Each battle keeps its own copy."""

from typing import Literal, get_args

from django.conf import settings
from msgspec import Struct

from battles.engine.scouting import TeamOrigin
from pokedex.dex.art import Arena


class BattleSettings(Struct, frozen=True, kw_only=True, omit_defaults=True):
    title: str
    """What the screens call it: `Route 1`, `Random Battle`."""
    format: str = ""
    """The slug of the format that it was copied from, if any."""
    rules: frozenset[str] = frozenset()
    team_source: Literal["deck", "random", "built", "run"] = "deck"
    clauses: tuple[str, ...] = ()
    bans: tuple[str, ...] = ()
    """These three are its format's, and tell hints and the computer which sets to expect."""
    doubles: bool = False
    wild: bool = False
    terrain: str = ""
    caught_before: bool = False
    """Both are of a wild battle, as in the engine's `Setup`."""
    rated: bool = False
    private: bool = False
    hints: bool = True
    clock_always_on: bool = False
    bank_seconds: int = 150
    turn_seconds: int = 10
    bank_cap_seconds: int | None = None
    """Turns add nothing to a bank beyond it."""
    last_turn: int | None = None
    """Side 0 loses unless it has won by the end of that turn."""
    scenery: str = "arena"
    """One of `art.Backdrop`."""
    greeting: str = ""
    """What side 1 says before the first turn."""
    stakes: str = ""
    """What a forfeit costs besides the battle."""

    @property
    def team_origin(self) -> TeamOrigin:
        source = self.team_source if self.format or self.team_source == "run" else "met"
        return TeamOrigin(source, self.clauses, self.bans, settings.FIXTURES_DIR)

    @property
    def music(self) -> str:
        if self.wild:
            return "wild"
        return "boss" if self.scenery != "arena" and self.scenery in get_args(Arena) else "trainer"
