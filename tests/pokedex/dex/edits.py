import pytest

from pokebattle.hosting.folders import FIXTURES
from pokedex.dex import DexError, build_dex
from pokedex.worlds import WORLDS


def faults_after(world, section, slug, changes):
    """Why the bundled data is refused once one of its records is changed."""
    document = WORLDS[world].read_bundled(FIXTURES / world)
    next(row for row in document[section] if row["slug"] == slug).update(changes)
    with pytest.raises(DexError) as refusal:
        build_dex(WORLDS[world], document)
    return refusal.value.faults
