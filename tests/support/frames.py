"""Room on CPython's frame stack, which spares tests of pages a tenth of their time.

CPython maps that stack in chunks of 16 KB and unmaps each as soon as it is empty, so a deep call
that goes to and fro over an edge pays two system calls each time. One huge frame gets a chunk of
twice its size, and every frame above it fits in the other half.
"""

import pytest


def _with_room(run):
    return run()


_with_room.__code__ = _with_room.__code__.replace(co_stacksize=2**17)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    runtest = item.runtest
    item.runtest = lambda: _with_room(runtest)
    try:
        return (yield)
    finally:
        del item.runtest
