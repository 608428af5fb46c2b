"""Tasks for a worker process, which has to be able to import them."""

import os
import time


def describe(ruleset, dex, note):
    return f"{ruleset.key} {dex.species['onix'].slug} {note}"


def wait_for(ruleset, dex, path):
    while not path.exists():
        time.sleep(0.01)


def die(ruleset, dex):
    os._exit(1)
