"""Writes the samples of a release: python -m tests.compatibility.make_samples 1.1"""

import os
import sys
import tempfile
from datetime import UTC, datetime
from pathlib import Path
from unittest.mock import patch

import django

LONG_AGO = datetime(2025, 1, 1, tzinfo=UTC)
"""The game is dated then, so that a test which would fail as its samples age fails at once."""


def main(version):
    with tempfile.TemporaryDirectory() as data:
        os.environ.update(
            DJANGO_SETTINGS_MODULE="pokebattle.settings",
            POKEBATTLE_DATA=data,
            DATABASE_URL="",
            REDIS_URL="",
        )
        django.setup()
        from tests.compatibility import sample_files
        from tests.compatibility.releases import FOLDER

        with patch("django.utils.timezone.now", lambda: LONG_AGO):
            sample_files.write_all(FOLDER / version, scratch=Path(data))


if __name__ == "__main__":
    main(*sys.argv[1:])
