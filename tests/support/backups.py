"""What a backup holds."""

import json
import re
from zipfile import ZipFile


def contents(path):
    """Leaves out what two databases spell differently: order, UTC, and decimals."""

    def plain(value):
        if isinstance(value, str) and value[:1] in "[{" and value[-1:] in "]}" and value:
            return json.dumps(json.loads(value), sort_keys=True)
        if isinstance(value, str) and re.fullmatch(r"\d+\.00", value):
            return int(float(value))
        return value.removesuffix("Z") if isinstance(value, str) else value

    with ZipFile(path) as archive:
        return {
            name: sorted(repr([*map(plain, json.loads(row))]) for row in archive.open(name))
            if name.startswith("tables/")
            else archive.read(name)
            for name in archive.namelist()
            if name != "manifest.json"
        }
