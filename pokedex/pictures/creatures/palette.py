"""A creature's colours: its coat from the species' colour, and the rest from its types."""

from pokedex.dex.records import Colour
from pokedex.pictures.colours import WHITE, contrast, mix, turned

NIGHT = "#1a1433"
COATS: dict[Colour, str] = {
    "black": "#565273",
    "blue": "#4f97dc",
    "brown": "#b5804f",
    "grey": "#9297a8",
    "green": "#5cb46e",
    "pink": "#f590b4",
    "purple": "#9a6fd0",
    "red": "#ea6247",
    "white": "#e4e6f2",
    "yellow": "#f4c534",
}


def palette(base: str, trim: str, *, lightness: float) -> dict[str, str]:
    coat, line = mix(base, WHITE, lightness), mix(base, NIGHT, 0.82)
    # A dark coat would swallow the face.
    while contrast(coat, line) < 3:
        coat = mix(coat, WHITE, 0.08)
    return {
        "coat": coat,
        "line": line,
        "deep": mix(base, NIGHT, 0.18),
        "pale": mix(base, "#fff8e8", 0.78),
        "accent": mix(trim, WHITE, 0.15),
        "glow": mix(trim, WHITE, 0.55),
        "wing": mix(trim, WHITE, 0.4),
        "shell": mix(trim, "#7a4f33", 0.5),
    }


def shiny(colour: str) -> str:
    """Gold is stirred in, since grey and white have no hue to turn."""
    return mix(turned(colour, 0.4), "#ffd76a", 0.3)
