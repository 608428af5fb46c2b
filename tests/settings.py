import os
import tempfile

os.environ["POKEBATTLE_DATA"] = tempfile.mkdtemp(prefix="pokebattle-tests-")

from pokebattle.settings import *  # noqa: F403
