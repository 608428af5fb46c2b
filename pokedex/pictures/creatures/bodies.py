"""The body plans. Each stands on the origin and faces left, within 50 to each side.

The drawings have the colours of `parts` to fill in.
"""
# ruff: noqa: E501

from typing import NamedTuple

from pokedex.dex.records import Shape


class Place(NamedTuple):
    x: float
    y: float
    scale: float = 1
    turn: int = 0


class Body(NamedTuple):
    head: Place | None
    """None where the face is on the trunk itself, at `face`."""
    trunk: str = ""
    """The outline that is shaded."""
    belly: str = ""
    """A marking, clipped to the trunk."""
    behind: str = ""
    before: str = ""
    face: Place = Place(0, -24)
    crest: Place | None = None
    """Where a body with no head wears its type's sign."""
    tail: Place | None = None
    wings: Place | None = None
    ears: bool = False
    more_heads: tuple[Place, ...] = ()


def pair(drawing: str) -> str:
    return f'{drawing}<g transform="scale(-1 1)">{drawing}</g>'


def _limbs(path: str, width: float, colour: str = "{coat}") -> str:
    """Strokes with an outline of their own."""
    return (
        f'<g fill="none"><path d="{path}" stroke-width="{width + 4.4}"/>'
        f'<path d="{path}" stroke="{colour}" stroke-width="{width}"/></g>'
    )


def _belly(x: int, y: int, width: int, height: int) -> str:
    return f'<ellipse cx="{x}" cy="{y}" rx="{width}" ry="{height}" fill="{{pale}}"/>'


def _segments(outline: str, places: list[tuple[int, int, float]]) -> str:
    return "".join(
        f'<g transform="translate({x} {y})scale({size})rotate({x * 7 % 40})" stroke-width="{2.2 / size:.1f}">'
        f'<path d="{outline}" fill="{"{deep}" if index % 2 else "{coat}"}"/>'
        '<path d="M-5-3-2-6" stroke="{pale}"/></g>'
        for index, (x, y, size) in enumerate(places)
    )


_FOOT = '<path d="M5 0Q4-9 12-9T20 0Z" fill="{deep}"/>'
_BOULDER = "M-4-10 6-9 11-1 7 9-4 10-11 3-10-5Z"
_BEAD = "M0-10A10 10 0 1 0 0 10 10 10 0 1 0 0-10Z"
_COIL = [(39, -30, 0.5), (37, -20, 0.7), (29, -11, 0.9), (15, -11, 1.05), (0, -12, 1.15), (-14, -17, 1.2), (-15, -32, 1.15), (-8, -44, 1.1)]  # fmt: skip

SEGMENTED_SERPENT = Body(Place(-12, -60, 0.8), behind=_segments(_BOULDER, _COIL))
GRUB = Body(
    Place(-20, -38, 0.8),
    behind=_limbs("M-12-8V-2M4-8V-2M19-8V-2M31-7V-2", 3, "{accent}")
    + _segments(_BEAD, [(39, -15, 0.6), (31, -11, 0.8), (19, -13, 1), (4, -14, 1.15), (-12, -16, 1.2)]),
)  # fmt: skip

# Where a shape has two plans, the first is for the sturdy and the second for the swift.
BODIES: dict[Shape, tuple[Body, ...]] = {
    "ball": (Body(Place(0, -29, 1.2), before=pair(_FOOT), tail=Place(27, -12, 1, 62), wings=Place(24, -26, 0.75), ears=True),),
    "biped": (
        Body(
            Place(-3, -54, 0.86), "M-15-42C-33-28-30-4-12-4H12C30-4 33-28 15-42Z",
            _belly(-3, -17, 15, 17) + '<path d="M-14-22H8M-15-14H9" stroke="{deep}" stroke-width="1.2"/>',
            '<path d="M18-26Q34-16 40-32 46-6 18-5Z"/>',
            pair(_FOOT) + pair('<path d="M21-33Q33-30 31-19 24-17 19-23"/>'),
            tail=Place(40, -30, 0.7, 8), wings=Place(15, -38), ears=True,
        ),
        Body(
            Place(-5, -54, 0.84), "M-14-42C-22-30-20-11-6-10H8C21-12 16-32 7-42Z", _belly(-7, -23, 9, 14),
            _limbs("M10-16Q32-12 33-34", 5) + _limbs("M-9-14-13-5H-18M8-14 13-5H8", 6),
            _limbs("M-15-33-25-29M9-33 1-26", 5),
            tail=Place(33, -33, 0.95, 10), wings=Place(11, -38), ears=True,
        ),
    ),
    "humanoid": (
        Body(
            Place(0, -60, 0.76), "M-22-48Q-24-32-15-17H15Q24-32 22-48Z",
            _belly(0, -35, 12, 11) + '<path d="M-24-24H24V-16H-24Z" fill="{accent}"/>',
            pair(_limbs("M9-18 13-7", 11)) + pair(_limbs("M20-43Q33-40 33-29", 10)),
            pair(_FOOT) + pair('<circle cx="33" cy="-25" r="8" fill="{deep}"/>'),
            wings=Place(16, -46), ears=True,
        ),
        Body(
            Place(0, -60, 0.76), "M-14-48Q-13-34-8-28-13-16 0-16T8-28Q13-34 14-48Z",
            '<path d="M0-42 5-35 0-28-5-35Z" fill="{accent}"/><path d="M-20-27H20V0H-20Z" fill="{deep}"/>',
            _limbs("M-6-18-10-4H-15M6-18 11-4H16", 5, "{deep}") + _limbs("M-8-41-20-34-28-44M8-41 20-36 24-27", 4.5),
            '<circle cx="-29" cy="-46" r="4.5" fill="{pale}"/><circle cx="25" cy="-25" r="4.5" fill="{pale}"/>',
            wings=Place(8, -44), ears=True,
        ),
    ),
    "quadruped": (
        Body(
            Place(-17, -35, 0.8), "M-22-36C-8-50 34-50 36-24L35-2H22L20-11H2L0-2H-14C-18-12-28-20-22-36Z",
            '<path d="M-30-6H40V0H-30Z" fill="{pale}"/><path d="M8-48 13-33 18-48ZM21-46 24-32 31-42Z" fill="{deep}"/>',
            _limbs("M-19-18V-8M15-18V-8", 9, "{deep}"),
            tail=Place(33, -32, 0.8, 38), wings=Place(8, -42), ears=True,
        ),
        Body(
            Place(-18, -50, 0.78), "M-22-44C-10-38 4-40 20-39 34-36 30-22 32-16L33-2H25L20-19Q6-17-6-20L-9-2H-17L-18-22C-26-28-26-38-22-44Z",
            _belly(-18, -31, 9, 11) + '<path d="M-30-7H40V0H-30Z" fill="{deep}"/>',
            _limbs("M-19-26-25-6M15-24 14-6", 5, "{deep}") + _limbs("M26-35Q35-38 34-46", 4),
            tail=Place(34, -44, 1, 8), wings=Place(4, -38), ears=True,
        ),
    ),
    "shell": (
        Body(
            Place(-24, -25, 0.72), "M-20-13C-22-54 40-58 40-13Z",
            '<path d="M-30-60H50V0H-30Z" fill="{shell}"/><path d="M2-36H18L24-25 18-14H2L-4-25ZM2-36-3-47M18-36 23-47M24-25H40M-4-25H-20" fill="none" stroke="{pale}"/>',
            _limbs("M-9-10-10-6M27-10 28-6M38-13 43-10", 8),
            '<rect x="-21" y="-17" width="64" height="8" rx="4" fill="{pale}"/>',
            tail=Place(11, -44, 0.9),
        ),
    ),
    "serpent": (
        Body(
            Place(-12, -59, 0.8),
            "M-22-50C-12-38-34-30-30-13C-26 2 4-1 20-2C42-3 44-22 36-36C36-22 30-17 18-18C4-19-9-14-10-21C-11-29 6-34 0-52Z",
            '<path d="M-19-50C-8-36-32-28-27-12C-20 2 10-3 30-3" fill="none" stroke="{pale}" stroke-width="10"/>'
            '<path d="M4-20 8-11 12-20ZM19-20 24-11 27-21Z" fill="{accent}"/>',
            tail=Place(36, -33, 0.6, -10), wings=Place(-2, -38, 0.8),
        ),
    ),
    "fish": (
        Body(
            None, "M-40-28C-38-54 6-60 26-32V-24C8 2-36-2-40-28Z", _belly(-10, -6, 34, 14),
            '<path d="M22-28Q30-46 44-48 38-28 44-10 30-12 22-28ZM-8-48Q6-62 18-56L16-38Z" fill="{accent}"/><path d="M30-30 38-39M30-26 38-18" stroke-width="1.4"/>',
            '<path d="M2-23Q18-22 16-8 4-10 2-23Z" fill="{accent}"/>',
            face=Place(-17, -31, 0.85), crest=Place(-18, -47, 0.7, -20),
        ),
        Body(
            None, "M-44-26C-34-52 4-52 30-30V-25C6-6-32-4-44-26Z", _belly(-12, -9, 38, 12) + '<path d="M6-34V-26M11-33V-27" stroke="{deep}"/>',
            '<path d="M26-28Q32-46 44-52 38-28 43-12 32-16 26-28ZM-8-44Q0-62 14-64 10-50 16-38Z" fill="{deep}"/>',
            '<path d="M-6-19Q8-16 12-3-2-6-6-19Z" fill="{deep}"/>',
            face=Place(-19, -30, 0.8), crest=Place(-22, -42, 0.6, -25),
        ),
    ),
    "bird": (
        Body(
            Place(-11, -48, 0.78), "M-26-40C-32-18-16-10 0-10 16-10 24-20 26-30 14-30 10-40 4-46Z", _belly(-17, -22, 14, 16),
            '<path d="M20-26 42-46 41-34 46-30 39-24 41-18 16-16Z" fill="{deep}"/>' + _limbs("M-9-12V-3H-15M5-12V-3H-1", 2, "#ffc94d"),
            '<path d="M-5-31Q12-38 26-24 18-22 20-18 12-17 12-14-6-14-5-31Z" fill="{deep}"/>',
        ),
        Body(
            Place(0, -50, 0.72), "M-12-42C-20-28-12-14 0-13 12-14 20-28 12-42Z", _belly(0, -26, 9, 13),
            '<path d="M-5-18-13-3-4-6 0-1 4-6 13-3 5-18Z" fill="{accent}"/>'
            + pair('<path d="M9-36Q22-64 45-66 46-56 40-52 45-44 36-40 38-31 28-30 24-22 10-24Z" fill="{deep}"/><path d="M12-33Q22-52 34-55 30-36 12-28Z" fill="{pale}" stroke="none"/>'),
        ),
    ),
    "bat": (
        Body(
            Place(0, -42, 0.74), "M-10-32C-14-20-8-12 0-12S14-20 10-32Z", _belly(0, -21, 6, 8),
            pair(_limbs("M4-14 7-5", 2.5) + '<path d="M8-28 27-58Q46-46 45-18 39-27 33-17 26-27 19-17 14-22 8-19Z" fill="{wing}"/><path d="M27-58 33-19M27-58 19-19" stroke-width="1.4"/>'),
            ears=True,
        ),
    ),
    "insect": (
        Body(
            Place(-20, -27, 0.74), "M-6-24C-2-46 40-48 42-24 42-8 0-4-6-24Z",
            '<path d="M12-46Q20-28 12-8M27-46Q35-28 27-8" fill="none" stroke="{accent}" stroke-width="6"/>',
            _limbs("M-12-16-24-10-27-2M2-14-4-2M20-14 23-2", 2.5, "{deep}"),
            _limbs("M-2-17-12-11-14-2M12-16 10-2M26-16 35-11 38-2", 2.5, "{deep}"),
            tail=Place(20, -40, 0.7, 10),
        ),
    ),
    "moth": (
        Body(
            Place(0, -44, 0.62), "M-8-34C-14-20-6-8 0-3 6-8 14-20 8-34Z", '<path d="M-12-22H12M-12-13H12" stroke="{deep}" stroke-width="4"/>',
            pair('<path d="M5-28C30-34 42-16 32-7S8-14 5-28Z" fill="{accent}"/><path d="M6-32C14-68 46-70 45-48 44-30 20-26 6-32Z" fill="{wing}"/>'
                 '<g stroke="none"><circle cx="32" cy="-47" r="7" fill="{deep}"/><circle cx="32" cy="-47" r="3" fill="#fff"/><circle cx="26" cy="-16" r="4" fill="{pale}"/></g>'),
        ),
    ),
    "crab": (
        Body(
            None, "M-27-22C-27-48 27-48 27-22 27-4-27-4-27-22Z", _belly(0, -7, 26, 8),
            pair(_limbs("M20-15 33-12 37-2M14-11 23-2", 3, "{deep}") + _limbs("M22-28 33-38", 5)
                 + '<path d="M33-35C20-38 22-56 30-60L34-47 41-58C48-50 45-37 33-35Z" fill="{deep}"/>'),
            face=Place(0, -27, 0.9), crest=Place(0, -40, 0.8),
        ),
    ),
    "tentacles": (
        Body(
            None, "M-29-30C-32-72 32-72 29-30Q0-21-29-30Z", '<g fill="{accent}"><circle cx="-17" cy="-54" r="5"/><circle cx="17" cy="-54" r="5"/></g>',
            pair(_limbs("M20-28Q24-10 33-10T39-20", 5, "{deep}") + _limbs("M7-26Q4-14 11-9T20-5", 5.5)),
            face=Place(0, -42, 0.95), crest=Place(0, -60, 0.8),
        ),
    ),
    "blob": (
        Body(
            None, "M-40-2Q-42-11-30-14C-28-34-22-54 0-54S26-36 30-16Q42-12 40-2Z", _belly(0, 0, 30, 9) + '<g fill="{deep}"><circle cx="17" cy="-44" r="4"/><circle cx="24" cy="-15" r="3"/></g>',
            pair(_limbs("M24-26Q34-26 35-35", 7)),
            face=Place(-2, -31), crest=Place(0, -52),
        ),
    ),
    "cocoon": (
        Body(
            None, "M0-62C20-54 28-30 16-12L4-2H-4L-16-12C-28-30-20-54 0-62Z", '<path d="M-24-22Q0-12 24-22M-18-12Q0-4 18-12M-20-50Q0-44 20-50" fill="none" stroke="{deep}" stroke-width="2.5"/>',
            face=Place(0, -37, 0.75), crest=Place(0, -59, 0.6),
        ),
    ),
    "plant": (
        Body(
            Place(0, -46, 0.74),
            behind="".join(f'<ellipse transform="translate(0 -46)rotate({turn})" cy="-21" rx="9" ry="11" fill="{{glow}}"/>' for turn in range(22, 360, 45))
            + pair(_limbs("M0-9 9-3H14", 3.5, "#8a6a48") + '<path d="M1-11Q12-26 32-17 20-3 1-11Z" fill="#5cb45a"/>') + _limbs("M0-20V-9", 5, "#5cb45a"),
        ),
    ),
    "floating": (
        Body(
            Place(0, -50, 0.92), "M-17-36C-18-18-2-18 8-4 6-12 12-14 16-22L17-36Z",
            before=pair('<path d="M30-34Q32-44 40-42 47-36 42-27 33-22 30-34Z" fill="{deep}"/>'), ears=True,
        ),
    ),
    "cluster": (Body(Place(0, -44, 0.74), more_heads=(Place(-23, -17, 0.68, -10), Place(23, -17, 0.68, 10))),),
}  # fmt: skip
