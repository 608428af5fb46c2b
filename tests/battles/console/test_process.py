"""The command in a process of its own: on a pipe, and on a real terminal."""

import os
import signal
import subprocess
import sys

import pytest

from battles.models import Battle, Presence
from tests.battles.console.process import Console
from tests.support.players import make_trainer
from tests.support.servers import ROOT, environment
from trainers.locking import battle_of

pty = pytest.importorskip("pty")
termios = pytest.importorskip("termios")


def test_piped_play_is_plain_whatever_the_encodings(committed):
    result = subprocess.run(
        [sys.executable, "manage.py", "play", "--trainer", "Zoé"],
        cwd=ROOT,
        env=environment(PYTHONIOENCODING="ascii", FORCE_COLOR="1"),
        input=b"\xff\xfe\r\nMudkip\r\n\r\nwild\r\n1",
        capture_output=True,
        timeout=120,
    )
    assert (result.returncode, result.stderr) == (0, b"")
    assert b"What will Mudkip do?" in result.stdout
    assert b"\x1b" not in result.stdout


def test_on_a_terminal_choices_are_hidden_and_ctrl_c_keeps_the_battle(committed):
    red = make_trainer("Red", "squirtle")
    ours, theirs = pty.openpty()
    with Console("--trainer", "Red", "--plain", terminal=(ours, theirs)) as console:
        console.type("versus", "two", "raised", "guest", "Leaf")
        console.read_until("Red, take the keyboard")
        console.type("")
        console.read_until("What will Squirtle do?")
        console.type("tACKLE")
        handover = console.read_until("Leaf, take the keyboard")
        assert "tACKLE" not in handover
        assert "\x1b[2J\x1b[3J" in handover
        console.type("")
        console.read_until("What will")
        console.process.send_signal(signal.SIGINT)
        assert "\x1b[3J" in console.read_until("Everything is kept")
        assert console.process.wait(60) == 0
        assert termios.tcgetattr(theirs)[3] & termios.ECHO
    os.close(ours)
    os.close(theirs)
    assert Battle.objects.get(pk=battle_of(red)).choices == ["move tackle", None]
    assert not Presence.objects.exists()
