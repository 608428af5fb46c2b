import atexit
import os
import shutil
import tempfile

os.environ["POKEBATTLE_DATA"] = _folder = tempfile.mkdtemp(prefix="pokebattle-tests-")
os.environ["POKEBATTLE_FETCH_SPRITES"] = "0"
os.environ["POKEBATTLE_LIMITS"] = "off"
atexit.register(shutil.rmtree, _folder, ignore_errors=True)

from tests.server_settings import *  # noqa: E402, F403

# It would index all static files for each test client, and start an event loop for each request.
MIDDLEWARE.remove("servestatic.middleware.ServeStaticMiddleware")  # noqa: F405
