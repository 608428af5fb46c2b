import re
import unicodedata


def slug_of(name: str) -> str:
    """`Mr. Mime` is `mrmime`, `Nidoran♀` is `nidoranf` and `Poké Ball` is `pokeball`."""
    plain = unicodedata.normalize("NFKD", name.replace("♀", "f").replace("♂", "m"))
    return re.sub("[^a-z0-9]", "", plain.casefold())
