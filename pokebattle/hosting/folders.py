"""Where things are, in a checkout and in an installed wheel."""

import os
from pathlib import Path

from platformdirs import user_data_path

_PACKAGE = Path(__file__).resolve().parents[1]
_IN_CHECKOUT = not (_PACKAGE / "templates").is_dir()
_BUNDLE = _PACKAGE.parent if _IN_CHECKOUT else _PACKAGE

FIXTURES = _BUNDLE / "fixtures"
STATIC = _BUNDLE / "static"
TEMPLATES = _BUNDLE / "templates"


def data_folder() -> Path:
    """The one folder that holds everything stored."""
    if chosen := os.environ.get("POKEBATTLE_DATA"):
        return Path(chosen).expanduser().resolve()
    return _BUNDLE / "data" if _IN_CHECKOUT else user_data_path("pokebattle")
