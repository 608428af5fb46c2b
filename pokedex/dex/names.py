import re
import unicodedata
import zlib


def slug_of(name: str) -> str:
    """`Mr. Mime` is `mrmime`, `Nidoran♀` is `nidoranf` and `Poké Ball` is `pokeball`."""
    plain = unicodedata.normalize("NFKD", name.replace("♀", "f").replace("♂", "m"))
    return re.sub("[^a-z0-9]", "", plain.casefold())


def slug_for(name: str) -> str:
    """The slug of a new entry. A name with no Latin letter or digit gets its checksum."""
    return slug_of(name)[:40] or f"{zlib.crc32(name.encode()):08x}"
