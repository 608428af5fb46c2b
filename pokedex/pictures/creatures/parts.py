"""The heads, faces, wings and signs that a creature is put together from.

Each is SVG with colours to fill in: `coat`, `pale`, `deep`, `accent`, `glow`, `wing`, `shell` and `line`.
"""
# ruff: noqa: E501

# Centred on the origin, and about 54 by 44.
SOFT_HEADS = (
    "M0-22C16-22 26-12 26 2S15 22 0 22-26 16-26 2-16-22 0-22Z",
    "M0-22C17-22 24-8 28 5S16 22 0 22-32 18-28 5-17-22 0-22Z",
    "M0-21C19-21 26-17 26 1S19 22 0 22-26 19-26 1-19-21 0-21Z",
    "M0-22C15-22 24-14 25-2L31 4 26 6 29 12Q18 22 0 22T-29 12L-26 6-31 4-25-2C-24-14-15-22 0-22Z",
    "M0-22C18-22 28-14 28-1S11 23 0 23-28 12-28-1-18-22 0-22Z",
)
HARD_HEADS = (
    "M-10-22H12L25-12 28 8 18 22H-17L-28 10-25-11Z",
    "M-15-21H15L27-8V12L17 22H-17L-27 12V-8Z",
)

# The right ear, on the head's origin. The left is its mirror image.
EARS = (
    '<path d="M8-19Q16-32 27-35 30-22 24-8Z"/><path d="M15-19 23-28 23-15Z" fill="{accent}" stroke="none"/>',
    '<circle cx="21" cy="-19" r="10"/><circle cx="22" cy="-20" r="5" fill="{accent}" stroke="none"/>',
    '<path d="M10-18C9-32 17-44 23-43S28-26 20-13Z"/><path d="M16-21Q17-32 22-36 23-27 18-19Z" fill="{accent}" stroke="none"/>',
    '<path d="M15-18C30-22 39-6 37 6S22 4 20-6Z" fill="{deep}"/>',
    '<path d="M18-15Q30-24 41-19 37-5 23-3Z"/><path d="M26-13 35-16Q32-10 26-9Z" fill="{accent}" stroke="none"/>',
    '<path d="M13-18Q16-28 26-30 25-25 27-23 31-22 32-19 27-17 24-9Z" fill="{deep}"/>',
)
HORNS = (
    '<path d="M13-19Q23-22 24-35 33-23 22-10Z" fill="#fff4dc"/>',
    '<path d="M20-11 37-20 34-10 41-5 34-1 36 8 22 6Z" fill="{accent}"/>',
    '<path d="M14-19 31-29 25-8Z" fill="{deep}"/>',
)
MANES = (
    '<path d="M0-24 16-31 19-21 34-20 29-9 39 0 29 6 34 19 20 18 16 30 0 24Z" fill="{accent}"/>',
    '<path d="M0-22Q30-34 33-14 26-13 37 2 28 3 33 19 22 16 17 30L0 22Z" fill="{pale}"/>',
)
ANTENNA = (
    '<path d="M10-19Q12-31 22-33" fill="none"/><circle cx="23" cy="-33" r="4.5" fill="{accent}"/>'
)

# The right eye, on its own centre.
_SPARKLE = '<circle cx="-1.2" cy="-2" r="1.6" fill="#fff"/>'
MILD_EYES = (
    '<ellipse rx="3.8" ry="5" fill="{line}"/>' + _SPARKLE,
    '<circle r="6" fill="#fff"/><circle cx="-.8" r="4" fill="{line}"/>' + _SPARKLE,
    '<ellipse rx="4.6" ry="5.4" fill="{line}"/><path d="M-3 2Q0 6 3 2Z" fill="{glow}"/>' + _SPARKLE,
    '<path d="M-4 2Q0-5 4 2" fill="none" stroke="{line}" stroke-width="2.6"/>',
)
KEEN_EYES = (
    '<path d="M-5-1 6-5Q7 5 0 5T-5-1Z" fill="#fff"/><circle cy=".8" r="3" fill="{line}"/>'
    '<path d="M-6-1 7-5.5" stroke="{line}" stroke-width="2.4"/>',
    '<path d="M-4.5-1 5-4.5Q6 5 0 5T-4.5-1Z" fill="{line}"/><circle cx="1" cy="0" r="1.5" fill="#fff"/>',
    '<path d="M-5.5-2H5.5Q6 5 0 5T-5.5-2Z" fill="#fff"/><circle cx="-.8" cy=".6" r="3" fill="{line}"/>'
    '<path d="M-6-2H6" stroke="{line}" stroke-width="2.4"/>',
)
MOUTHS = (
    '<path d="M-4 0Q0 4 4 0" fill="none"/>',
    '<path d="M-6 0Q-3 4 0 0 3 4 6 0" fill="none"/>',
    '<path d="M-4.5 0H4.5Q4 6 0 6T-4.5 0Z" fill="#f2788a"/>',
    '<path d="M1.5 2 3.5 6 5.5 1Z" fill="#fff" stroke-width="1.2"/><path d="M-6 0Q0 4 6 0" fill="none"/>',
)
BEAK = '<path d="M-6-1Q0-6 6-1L0 6Z" fill="#ffc94d"/>'

# On the head, which clips them.
MARKINGS = (
    '<ellipse cy="17" rx="17" ry="12" fill="{pale}"/>',
    '<path d="M-32 8Q-14-14 0 2 14-14 32 8V30H-32Z" fill="{pale}"/>',
    '<path d="M-3-24 0-10 3-24ZM-13-24-9-13-7-24ZM13-24 9-13 7-24Z" fill="{deep}"/>',
    '<g fill="{deep}"><circle cx="15" cy="-14" r="5"/><circle cx="5" cy="-16" r="2.5"/><circle cx="-19" cy="-10" r="3.5"/></g>',
    '<path d="M-32-4Q-12-14 0-5 12-14 32-4V-30H-32Z" fill="{accent}"/>',
    '<path d="M0-17 4-11 0-5-4-11Z" fill="{glow}"/><ellipse cy="21" rx="22" ry="13" fill="{pale}"/>',
)
BLUSH = '<ellipse cx="18" cy="9" rx="4" ry="2.6" fill="#ff7f96" opacity=".6"/>'

# The right wing, from the shoulder.
_FEATHERS = '<path d="M0 0Q8-20 29-24 31-16 26-12 29-6 22-2 23 5 14 6 10 12 0 8Z" fill="{wing}"/>'
WINGS = {
    "flying": _FEATHERS,
    "air": _FEATHERS,
    "dragon": '<path d="M0 0 15-24Q28-16 30-2 24-6 20 2 14-2 10 7Z" fill="{wing}"/>',
    "bug": '<path d="M0 2C8-20 30-22 28-10Q26-2 12 2 26 4 22 11T0 4Z" fill="#eefaff"/>',
}

# A type's sign, worn as a crest and on the tail: rooted at the origin, about 22 tall.
_PLUMES = (
    '<path d="M-2 2Q-14-4-13-15-4-12 0 0ZM2 2Q14-2 15-12 5-11 0 0Z"/>'
    '<path d="M0 2Q-8-10 2-22 8-8 0 2Z" fill="{glow}"/>'
)
_MOUNDS = '<path d="M-14 3-8-9-4-4 1-16 6-4 9-9 14 3Z"/><path d="M1-11 3-5H-1Z" fill="{glow}" stroke="none"/>'
SIGNS = {
    "fire": '<path d="M0 3C-12 3-12-7-8-14L-5-10Q-5-19 3-24 2-17 7-13C13-7 11 3 0 3Z" fill="#ff6a2b"/>'
    '<path d="M0 1C-7 0-4-7 0-12 1-7 8-1 0 1Z" fill="#ffe066" stroke="none"/>',
    "water": '<path d="M0 3C-13 3-11-9 1-22 10-10 14 3 0 3Z" fill="{glow}"/>'
    '<path d="M-4-3Q-5-7-2-11" fill="none" stroke="#fff"/>',
    "grass": '<path d="M0 0Q-15 1-16-13-2-14 0 0Z" fill="{glow}"/><path d="M0 2Q-3-18 17-20 18-2 0 0Z"/>'
    '<path d="M0 1Q3-8 10-13" fill="none" stroke-width="1.5"/>',
    "electric": '<path d="M-3 3-1-7H-9L3-24 2-14H10Z" fill="#ffe94d"/>',
    "ice": '<path d="M-3 3-13-6-13-13-7-12 0 0 7-12 13-13 13-6 3 3Z"/><path d="M0 3-5-13 0-22 5-13Z" fill="#f2fdff"/>',
    "fighting": '<path d="M-9 3-13-10-6-7-4-19 2-10 9-18 8-7 14-8 9 3Z"/>',
    "poison": '<circle cx="-3" cy="-4" r="7.5"/><circle cx="8" cy="-13" r="4.5" fill="{glow}"/><circle cx="-1" cy="-19" r="2.8" fill="{glow}"/>',
    "ground": _MOUNDS,
    "earth": _MOUNDS,
    "flying": _PLUMES,
    "air": _PLUMES,
    "psychic": '<path d="M0-23Q2-14 10-12 2-10 0-1-2-10-10-12-2-14 0-23Z" fill="{glow}"/>',
    "bug": '<path d="M-4 3-3-8-9-14-7-19 0-13 7-19 9-14 3-8 4 3Z"/>',
    "rock": '<path d="M3 3 4-7 11-9 14 0Z" fill="{glow}"/><path d="M-11 3-11-8-3-16 5-11 6 3Z"/>',
    "ghost": '<path d="M0 3C-11 2-10-9-3-13Q2-16-1-22C10-19 12 3 0 3Z" fill="{glow}"/>',
    "dragon": '<path d="M-8 3Q-7-12 3-22 3-10 8 3Z" fill="{glow}"/><path d="M-5-5H5M-2-12H3" stroke-width="1.5"/>',
    "dark": '<path d="M3-21A11 11 0 1 0 10-5 9 9 0 0 1 3-21Z" fill="#ffe08a"/>',
    "steel": '<path d="M-5 0-10-9-5-18H5L10-9 5 0Z" fill="{glow}"/><circle cy="-9" r="3.5"/>',
    "fairy": '<path d="M0-21 3-14 11-13 5-7 7 1 0-3-7 1-5-7-11-13-3-14Z" fill="{glow}"/>',
    "normal": '<path d="M-7 3Q-13-4-11-10-6-9-3-5-4-14 4-17 3-11 4-6 8-9 12-7 10-1 6 3Z" fill="{glow}"/>',
}
