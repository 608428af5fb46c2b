"""Secrets that the server makes for itself and keeps in the data folder."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path


def kept_secret(path: Path) -> str:
    """The secret in this file, made on first use and readable by its owner alone."""
    if not path.exists():
        with tempfile.TemporaryDirectory(dir=path.parent) as folder:
            draft = Path(folder, "draft")
            draft.touch(mode=0o600)
            with draft.open("w", encoding="utf-8") as file:
                file.write(secrets.token_urlsafe(48))
                file.flush()
                os.fsync(file.fileno())
            # A link is all or nothing, and of two processes starting at once the first wins.
            with suppress(FileExistsError):
                path.hardlink_to(draft)
    return path.read_text(encoding="utf-8").strip()
