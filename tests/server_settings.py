"""A host's settings, but that a password takes no half second to hash, and files stay cached."""

from pokebattle.settings import *  # noqa: F403

PASSWORD_HASHERS = [
    "django.contrib.auth.hashers.MD5PasswordHasher",
    "django.contrib.auth.hashers.PBKDF2PasswordHasher",
]
SERVESTATIC_MAX_AGE = 3600
