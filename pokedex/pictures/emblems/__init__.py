"""A generated picture for any species: a small creature in its types' colours.

Relatives share a head and ears, and grow with each evolution. The rest follows from the slug.
"""

from random import Random

from pokedex.dex import AnyDex
from pokedex.dex.families import earlier_forms
from pokedex.pictures.colours import WHITE, contrast, mix, turned
from pokedex.pictures.emblems import shapes

YOUNG, GROWN, MIGHTY = range(3)
WIDTHS = {YOUNG: 76, GROWN: 76, MIGHTY: 88}
HARD_TYPES = {"rock", "steel", "ice", "earth"}
# A species with no type borrows a look, by its number.
BORROWED_LOOKS = (
    ("fire", "#ee7a3c"),
    ("grass", "#5cb45a"),
    ("water", "#4f97dc"),
    ("normal", "#b08d74"),
    ("flying", "#e0b23a"),
    ("bug", "#8f6cc9"),
    ("poison", "#dc6478"),
    ("dark", "#5f7fa3"),
)
NIGHT = "#1a1433"


def emblem_svg(dex: AnyDex, slug: str, *, back: bool = False, shiny: bool = False) -> str:
    """Also draws a slug that the Dex lacks, since a replay may outlive a species."""
    return _Creature(dex, slug, shiny).svg(back)


class _Creature:
    def __init__(self, dex: AnyDex, slug: str, shiny: bool) -> None:
        species = dex.species.get(slug)
        line = [slug, *earlier_forms(dex, slug)]
        self.family, self.own = Random(line[-1]), Random(f"{slug} alone")
        self.types: tuple[str, ...] = species.types if species else ()
        if species and species.evolutions:
            self.stage = GROWN if len(line) > 1 else YOUNG
        else:
            self.stage = MIGHTY if len(line) > 1 else GROWN
        colours = [dex.types[type_].colour for type_ in self.types]
        if not colours:
            number = species.number if species else len(slug)
            look, colour = BORROWED_LOOKS[(number - 1) % len(BORROWED_LOOKS)]
            self.types, colours = (look,), [colour]
        drift = self.own.uniform(-0.02, 0.02) + (0.4 if shiny else 0)
        self.colours = [turned(colour, drift) for colour in colours]
        if shiny:
            self.colours[0] = mix(self.colours[0], "#ffd76a", 0.25)

    def svg(self, back: bool) -> str:
        palette = self._palette()
        floats = "ghost" in self.types
        lift = 0 if self.stage == YOUNG or floats else 22
        head = self._head(back)
        head_y = (-34 if floats else -26) - lift
        scale = 0.86 if lift else 1 + self.stage / 20
        figure = f'<g transform="translate(0 {head_y})scale({scale})">{head}</g>'
        if not floats:
            figure = self._body(back, lift) + figure
        extras = self._wings(lift) + ("" if floats else self._tail(back, lift))
        drawing = figure + extras if back else extras + figure
        width, top = WIDTHS[self.stage], 94 if lift or floats else 76
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" '
            f'height="{width * top // 94}" viewBox="-47 {2 - top} 94 {top}" '
            'fill="{coat}" stroke="{line}" stroke-width="2.2" '
            f'stroke-linejoin="round" stroke-linecap="round">{drawing}</svg>'
        ).format(**palette)

    def _palette(self) -> dict[str, str]:
        first, last = self.colours[0], self.colours[-1]
        coat = mix(first, WHITE, 0.28 - 0.1 * self.stage)
        line = mix(first, NIGHT, 0.8)
        # A dark coat would swallow the face.
        while contrast(coat, line) < 3.5:
            coat = mix(coat, WHITE, 0.1)
        return {
            "coat": coat,
            "line": line,
            "deep": mix(first, NIGHT, 0.2),
            "pale": mix(last, "#fffaf0", 0.72),
            "accent": last if last != first else mix(turned(first, -0.05), WHITE, 0.5),
            "glow": mix(last, WHITE, 0.55),
            "wing": mix(last, WHITE, 0.4),
        }

    def _head(self, back: bool) -> str:
        hard = HARD_TYPES.intersection(self.types[:1])
        outline = self.family.choice(shapes.HARD_HEADS if hard else shapes.SOFT_HEADS)
        ear = self.family.choice(shapes.EARS)
        marking = self.own.choice(shapes.MARKINGS)
        face = self._face()
        if "ghost" in self.types:
            outline = shapes.GHOST_HEAD
        if "bug" in self.types:
            ear = shapes.ANTENNA
        return (
            _pair(ear)
            + f'<g transform="translate(0 -21)">{self._sign(0)}</g>'
            + _shaded(
                "head", outline, "" if back else f'<g transform="translate(-2)">{marking}</g>'
            )
            + ("" if back else f'<g transform="translate(-2)">{face}</g>')
        )

    def _face(self) -> str:
        keen = self.stage == MIGHTY or (self.stage == GROWN and self.own.random() < 0.4)
        eye = self.own.choice(shapes.KEEN_EYES if keen else shapes.MILD_EYES)
        bird = self.types in (("normal", "flying"), ("flying",))
        mouth = shapes.BEAK if bird else self.own.choice(shapes.MOUTHS)
        apart = self.own.randint(10, 13)
        eyes = _pair(f'<g transform="translate({apart} 1)">{eye}</g>')
        return (
            f'<g stroke="none">{"" if keen else _pair(shapes.BLUSH)}{eyes}</g>'
            f'<g transform="translate(0 9)" stroke-width="1.8">{mouth}</g>'
        )

    def _body(self, back: bool, lift: int) -> str:
        if not lift:
            return _pair(shapes.FOOT)
        torso, arm = self.own.choice(shapes.TORSOS), self.own.choice(shapes.ARMS)
        belly = '<ellipse cx="-1" cy="-14" rx="11" ry="13" fill="{pale}"/>'
        return _pair(arm) + _shaded("torso", torso, "" if back else belly) + _pair(shapes.FOOT)

    def _wings(self, lift: int) -> str:
        wings = [shapes.WINGS[type_] for type_ in self.types if type_ in shapes.WINGS]
        place = "translate(14 -28)" if lift else "translate(22 -18)scale(.75)"
        return _pair(f'<g transform="{place}">{wings[-1]}</g>') if wings else ""

    def _tail(self, back: bool, lift: int) -> str:
        if any(type_ in shapes.WINGS for type_ in self.types):
            return ""
        if back:
            return f'<g transform="translate(-4 -9)rotate(-35)">{self._sign(-1)}</g>'
        return f'<g transform="translate({21 if lift else 23} -9)rotate(62)">{self._sign(-1)}</g>'

    def _sign(self, place: int) -> str:
        type_ = self.types[place]
        colour = self.colours[place]
        sign = shapes.SIGNS.get(type_) or Random(type_).choice(list(shapes.SIGNS.values()))
        return f'<g fill="{colour}">{sign.replace("{glow}", mix(colour, WHITE, 0.55))}</g>'


def _pair(drawing: str) -> str:
    return f'{drawing}<g transform="scale(-1 1)">{drawing}</g>'


def _shaded(name: str, outline: str, marking: str) -> str:
    """A shape lit from the upper left, with a marking clipped to it."""
    return (
        f'<clipPath id="{name}"><path d="{outline}"/></clipPath>'
        f'<g clip-path="url(#{name})" stroke="none"><path d="{outline}"/>{marking}'
        f'<path d="M-60-60H60V60H-60Z{outline}" transform="translate(-3.5 -3.5)" '
        'fill="{line}" fill-rule="evenodd" opacity=".16"/></g>'
        f'<path d="{outline}" fill="none"/>'
    )
