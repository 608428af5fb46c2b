"""What a forum post puts around a team: markup, links and talk."""

import html
import re

_TAGS = "b|i|u|center|code|color|font|hide|icode|indent|quote|size|spoiler|url"
_MARKUP = re.compile(
    r"(?i)\[img[^\]]{0,200}\][^\[]*\[/img\]"
    rf"|\[/?(?:{_TAGS})(?:=[^\]]{{0,200}})?\]|<br ?/?>"
    r"|(?<!\S):[\w/-]{3,40}:(?:[\w/-]{0,40}:)*"  # Smogon's sprites, such as :rs/zapdos:
    r"|\*\*|\\(?=[-*\[\]])|\u200b"
)
_QUOTED = re.compile(r"^(?:> ?)+")
_RANKED = re.compile(r"#{1,6} ?\d?[.:)]? ?|\d[.)] ?")
_LINK = re.compile(r"(?i)(?:.{0,40} )?https?://\S+")
_FRAME = re.compile(r"(?i)(?:spoiler|code)(?::.*)?|import(?:able)?:?|click to expand\W*")
_SENTENCE = re.compile(r"(?:\S+ ){3,}\S*[.!?…:][\"')]?")


def without_markup(line: str) -> str:
    return " ".join(_QUOTED.sub("", _MARKUP.sub("", html.unescape(line))).split())


def without_rank(line: str) -> str:
    """A Pokémon's first line may be a heading, or have its place in the team before it."""
    return line[found.end() :] if (found := _RANKED.match(line)) else line


def is_link(line: str) -> bool:
    return bool(_LINK.fullmatch(line))


def is_talk(line: str) -> bool:
    return "@" not in line and bool(_FRAME.fullmatch(line) or _SENTENCE.fullmatch(line))
