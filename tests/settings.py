import atexit
import os
import shutil
import tempfile

os.environ["POKEBATTLE_DATA"] = _folder = tempfile.mkdtemp(prefix="pokebattle-tests-")
os.environ["POKEBATTLE_FETCH_SPRITES"] = "0"
os.environ["POKEBATTLE_LIMITS"] = "off"
atexit.register(shutil.rmtree, _folder, ignore_errors=True)

from pokebattle.settings import *  # noqa: E402, F403

# Otherwise every test client begins by indexing all the static files.
SERVESTATIC_USE_FINDERS = SERVESTATIC_USE_STATIC_ROOT = False
PASSWORD_HASHERS = [
    "django.contrib.auth.hashers.MD5PasswordHasher",
    "django.contrib.auth.hashers.PBKDF2PasswordHasher",
]
