"""Arithmetic on `#rrggbb` colours."""

import colorsys

WHITE = "#ffffff"
INK = "#05060f"


def mix(colour: str, other: str, share: float) -> str:
    """The colour with `share` of the other stirred in."""
    pairs = zip(_channels(colour), _channels(other), strict=True)
    return _colour(*(own + (theirs - own) * share for own, theirs in pairs))


def turned(colour: str, turns: float) -> str:
    """The colour moved round the colour wheel."""
    hue, lightness, saturation = colorsys.rgb_to_hls(*_channels(colour))
    return _colour(*colorsys.hls_to_rgb((hue + turns) % 1, lightness, saturation))


def contrast(colour: str, other: str) -> float:
    """WCAG's ratio, from 1 to 21. Text needs 4.5."""
    darker, lighter = sorted((_luminance(colour), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def text_colour_on(background: str) -> str:
    if contrast(WHITE, background) >= 4.5:
        return WHITE
    return INK if contrast(INK, background) >= 4.5 else "#000000"


def _luminance(colour: str) -> float:
    red, green, blue = (
        channel / 12.92 if channel <= 0.04045 else float(((channel + 0.055) / 1.055) ** 2.4)
        for channel in _channels(colour)
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _channels(colour: str) -> list[float]:
    return [byte / 255 for byte in bytes.fromhex(colour[1:])]


def _colour(*channels: float) -> str:
    return "#" + bytes(round(channel * 255) for channel in channels).hex()
