"""Secrets that the server makes for itself and keeps in the data folder."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path


def kept_secret(path: Path) -> str:
    """The secret in this file, made on first use and readable by its owner alone."""
    if not path.exists():
        with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft:
            draft.write(secrets.token_urlsafe(48))
            draft.flush()
            os.fsync(draft.fileno())
            # A link is all or nothing, and of two processes starting at once the first wins.
            with suppress(FileExistsError):
                path.hardlink_to(draft.name)
    return path.read_text().strip()
