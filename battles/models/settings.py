"""What a battle is played under. Each battle keeps its own copy."""

from msgspec import Struct


class BattleSettings(Struct, frozen=True, kw_only=True, omit_defaults=True):
    title: str
    """What the screens call it: `Route 1`, `Random Battle`."""
    format: str = ""
    """The slug of the format that it was copied from, if any."""
    rules: frozenset[str] = frozenset()
    wild: bool = False
    rated: bool = False
    private: bool = False
    hints: bool = True
    clock_always_on: bool = False
    bank_seconds: int = 150
    turn_seconds: int = 10
    scenery: str = "arena"
    """`arena`, or an area's terrain."""
