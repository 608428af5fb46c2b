import atexit
import os
import shutil
import tempfile

os.environ["POKEBATTLE_DATA"] = _folder = tempfile.mkdtemp(prefix="pokebattle-tests-")
os.environ["POKEBATTLE_FETCH_SPRITES"] = "0"
os.environ["POKEBATTLE_LIMITS"] = "off"
atexit.register(shutil.rmtree, _folder, ignore_errors=True)

from tests.server_settings import *  # noqa: E402, F403

# For a test client these two would start an event loop and a thread with every request. Servers
# run both as they are.
_STAND_INS = {
    "servestatic.middleware.ServeStaticMiddleware": None,
    "trainers.views.repeats.RepeatedFormMiddleware": "tests.support.middleware.SyncRepeatedForms",
}
MIDDLEWARE = [kept for name in MIDDLEWARE if (kept := _STAND_INS.get(name, name))]  # noqa: F405
