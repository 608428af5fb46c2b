"""A host's settings, less what only costs a test time."""

from pokebattle.settings import *  # noqa: F403

PASSWORD_HASHERS = [
    "django.contrib.auth.hashers.MD5PasswordHasher",
    "django.contrib.auth.hashers.PBKDF2PasswordHasher",
]
SERVESTATIC_MAX_AGE = 3600
# A commit still outlasts a killed process; only a power cut would tell.
SQLITE["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"  # noqa: F405
