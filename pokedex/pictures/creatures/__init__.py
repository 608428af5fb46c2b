"""A generated picture for any species: a creature of its shape, colour and types.

Relatives share a head and ears, and grow with each evolution. The rest follows from the slug.
"""

from random import Random
from typing import get_args

from pokedex.dex import AnyDex
from pokedex.dex.families import earlier_forms
from pokedex.dex.growth import StatSpecies
from pokedex.dex.records import Colour, Shape, Species
from pokedex.pictures.colours import WHITE, mix, turned
from pokedex.pictures.creatures import bodies, palette, parts
from pokedex.pictures.creatures.bodies import Body, Place, pair

YOUNG, GROWN, MIGHTY = range(3)
WIDTHS = {YOUNG: 76, GROWN: 84, MIGHTY: 90}
HEAD_SCALES = {YOUNG: 1.14, GROWN: 1.02, MIGHTY: 0.94}
HARD_TYPES = {"rock", "steel", "ice", "earth"}
FACING_US = {"bat", "biped", "humanoid"}
SHAPES_OF_TYPES: dict[str, Shape] = {
    "air": "bird",
    "bug": "insect",
    "dragon": "serpent",
    "fighting": "humanoid",
    "flying": "bird",
    "ghost": "floating",
    "grass": "plant",
    "poison": "blob",
    "water": "fish",
}
"""For a species whose data gives no shape."""
SIGNS_OF_COLOURS = {"red": "fire", "green": "grass", "blue": "water", "purple": "poison"}
"""For a species with no type."""


def creature_svg(dex: AnyDex, slug: str, *, back: bool = False, shiny: bool = False) -> str:
    """Also draws a slug that the Dex lacks, since a replay may outlive a species."""
    species = dex.species.get(slug) or Species(slug=slug, name=slug, number=1)
    return _Creature(dex, species, back, shiny).svg()


class _Creature:
    def __init__(self, dex: AnyDex, species: Species, back: bool, shiny: bool) -> None:
        line = [species.slug, *earlier_forms(dex, species.slug)]
        self.family, self.own, self.back = Random(line[-1]), Random(f"{species.slug} alone"), back
        if species.evolutions:
            self.stage = GROWN if len(line) > 1 else YOUNG
        else:
            self.stage = MIGHTY if len(line) > 1 else GROWN
        colour = species.colour or self.family.choice(get_args(Colour))
        self.types = species.types or (SIGNS_OF_COLOURS.get(colour, "normal"),)
        self.trims = [dex.types[each].colour for each in species.types] or [palette.COATS[colour]]
        base = palette.COATS[colour] if species.colour else self.trims[0]
        base = turned(base, self.own.uniform(-0.025, 0.025))
        self.palette = palette.palette(
            palette.shiny(base) if shiny else base, self.trims[-1], lightness=0.24 - self.stage / 10
        )
        implied = [SHAPES_OF_TYPES[each] for each in self.types if each in SHAPES_OF_TYPES]
        plain: Shape = self.family.choice(("biped", "quadruped"))
        self.shape = species.shape or (implied[-1] if implied else plain)
        self.body = self._body_plan(species)

    def _body_plan(self, species: Species) -> Body:
        if self.shape == "serpent" and HARD_TYPES.intersection(self.types):
            return bodies.SEGMENTED_SERPENT
        if self.shape == "serpent" and "bug" in self.types:
            return bodies.GRUB
        if isinstance(species, StatSpecies):
            swift = species.stats.spe > max(species.stats.def_, species.stats.hp)
        else:
            swift = self.family.random() < 0.5
        # A chick does not spread its wings yet.
        swift &= (self.shape, self.stage) != ("bird", YOUNG)
        return bodies.BODIES[self.shape][-1 if swift else 0]

    def svg(self) -> str:
        body = self.body
        belly = "" if self.back and self.shape in FACING_US else body.belly
        trunk = _shaded("trunk", body.trunk, belly) if body.trunk else ""
        extras = self._wings() + _at(body.tail, self._sign(-1)) + _at(body.crest, self._sign(0))
        drawing = extras + body.behind + trunk + body.before
        if body.head:
            scale = HEAD_SCALES[self.stage] if body.trunk else 1
            head = _at(Place(0, 0, scale), self._head())
            drawing += "".join(_at(place, head) for place in (body.head, *body.more_heads))
            top = round((45 + 3 * self.stage) * body.head.scale * scale - body.head.y)
        else:
            # One that is drawn from the side still shows its face from behind.
            drawing += _at(body.face, self._face()) if self.shape == "fish" or not self.back else ""
            top = round(26 - body.crest.y) if body.crest else 70
        if self.back:
            drawing = f'<g transform="scale(-1 1)">{drawing}</g>'
        width, top = WIDTHS[self.stage], max(top, 72)
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" '
            f'height="{width * top // 104}" viewBox="-52 {2 - top} 104 {top}" '
            'fill="{coat}" stroke="{line}" stroke-width="2.2" '
            f'stroke-linejoin="round" stroke-linecap="round">{drawing}</svg>'
        ).format(**self.palette)

    def _head(self) -> str:
        hard = HARD_TYPES.intersection(self.types[:1])
        outline = self.family.choice(parts.HARD_HEADS if hard else parts.SOFT_HEADS)
        ear = self.family.choice(parts.HORNS if hard or "dragon" in self.types else parts.EARS)
        if "bug" in self.types:
            ear = parts.ANTENNA
        elif not self.body.ears:
            ear = ""
        marking, face = self.own.choice(parts.MARKINGS), self._face()
        crest = _at(Place(0, -21, 0.75 + self.stage / 6), self._sign(0))
        if self.shape == "plant":
            crest = ""
        elif self.stage == MIGHTY and self.shape not in ("ball", "cluster"):
            ear = self.family.choice(parts.MANES) + ear
        # From behind, the face is turned away but for a cheek.
        turn = Place(-24 if self.back else -3, 0)
        looks = _at(turn, marking + face if self.back else marking)
        front = "" if self.back else _at(turn, face)
        return pair(ear) + crest + _shaded("head", outline, looks) + front

    def _face(self) -> str:
        keen = self.stage == MIGHTY or (self.stage == GROWN and self.own.random() < 0.4)
        eye = self.own.choice(parts.KEEN_EYES if keen else parts.MILD_EYES)
        mouth = parts.BEAK if self.shape == "bird" else self.own.choice(parts.MOUTHS)
        eyes = pair(_at(Place(self.own.randint(10, 13), 1), eye))
        return (
            f'<g stroke="none">{"" if keen else pair(parts.BLUSH)}{eyes}</g>'
            f'<g transform="translate(0 9)" stroke="{{line}}" stroke-width="1.8">{mouth}</g>'
        )

    def _wings(self) -> str:
        wings = [parts.WINGS[type_] for type_ in self.types if type_ in parts.WINGS]
        if not wings:
            return ""
        wing = _at(self.body.wings, wings[0])
        return wing if self.shape in ("quadruped", "serpent") else pair(wing)

    def _sign(self, place: int) -> str:
        type_, colour = self.types[place], self.trims[place]
        sign = parts.SIGNS.get(type_) or Random(type_).choice(list(parts.SIGNS.values()))
        return f'<g fill="{colour}">{sign.replace("{glow}", mix(colour, WHITE, 0.55))}</g>'


def _at(place: Place | None, drawing: str) -> str:
    if place is None:
        return ""
    x, y, scale, turn = place
    return f'<g transform="translate({x} {y})rotate({turn})scale({scale})">{drawing}</g>'


def _shaded(name: str, outline: str, marking: str) -> str:
    """A shape lit from the upper left, with a marking clipped to it."""
    return (
        f'<clipPath id="{name}"><path d="{outline}"/></clipPath>'
        f'<g clip-path="url(#{name})" stroke="none"><path d="{outline}"/>{marking}'
        f'<path d="M-60-90H60V60H-60Z{outline}" transform="translate(-3.5 -3.5)" '
        'fill="{line}" fill-rule="evenodd" opacity=".16"/></g>'
        f'<path d="{outline}" fill="none"/>'
    )
