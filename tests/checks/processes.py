"""Helpers for running the programs as real processes, on pipes and on terminals."""

import io
import os
import re
import select
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from subprocess import PIPE

import pytest

from helpers import AGAIN, BET, NAME, RETRY, ROLLS, WAIT
from sources import ROOT

PATIENCE = 120  # Seconds after which a test gives up on a hung program. Not a speed limit.
QUICKLY = ["--assert=plain", "-p", "no:unraisableexception"]  # Spare each pytest needless work.
ALL_STREAMS = ("stdin", "stdout", "stderr")
PROMPT = "|".join(re.escape(prompt) for prompt in [NAME, BET, AGAIN, WAIT, ROLLS, RETRY])

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX pipes and signals")
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")


class IdleShell(io.StringIO):
    """A stream that claims to be a terminal, as IDLE's does."""

    def isatty(self):
        return True


def python(command):
    """Turn "casino.py --seed 1" into the arguments that start it."""
    script, *options = command.split()
    return [sys.executable, str(ROOT / script), *options]


def environment(**settings):
    """Leave out PYTHONUNBUFFERED and its kin, which hide faults, and the settings of pytest."""
    left_out = ("PYT", "PY_COLORS", "FORCE_COLOR")
    plain = {key: value for key, value in os.environ.items() if not key.startswith(left_out)}
    return {**plain, **settings}


def with_our_pytest(**settings):
    """Return an environment in which a command finds this same pytest, and so fetches none."""
    found_at = os.path.dirname(os.path.dirname(pytest.__file__))
    return environment(PYTHONPATH=found_at, PYTEST_DISABLE_PLUGIN_AUTOLOAD="1", **settings)


def run_tests(folder, *arguments, script="tests/run.py", **settings):
    """Run the test command, and return its status and all that it prints."""
    command = [sys.executable, script, *QUICKLY, *arguments]
    finished = run(command, cwd=folder, env=with_our_pytest(**settings), stderr=subprocess.STDOUT)
    report = finished.stdout.decode(errors="replace")
    return finished.returncode, report.replace(os.linesep, "\n")


def run(arguments, typed=b"", **options):
    """Pipe in all the answers at once, and return the finished process."""
    options = {"stdout": PIPE, "stderr": PIPE, "env": environment(), "cwd": ROOT, **options}
    return subprocess.run(arguments, input=typed, timeout=PATIENCE, **options)


def good_run(arguments, typed=b"", **options):
    """Return the stdout of a run that must end with status 0 and nothing on stderr."""
    finished = run(arguments, typed, **options)
    assert (finished.returncode, finished.stderr) == (0, b"")
    return finished.stdout.decode("utf-8").replace(os.linesep, "\n")


@contextmanager
def started(arguments, **options):
    """Give a running process, on pipes unless told otherwise, and never leave it behind."""

    def heed_signals():  # A test run in the background, or under nohup, would ignore them.
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        signal.signal(signal.SIGHUP, signal.SIG_DFL)

    options = {"stdin": PIPE, "stdout": PIPE, "stderr": PIPE, "env": environment(), **options}
    process = subprocess.Popen(arguments, bufsize=0, cwd=ROOT, preexec_fn=heed_signals, **options)
    with process:
        try:
            yield process
        finally:
            process.kill()


def next_chunk(stream, process):
    """Wait for the next bytes, and return b"" once the process has ended and all is read."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        ended = process.poll() is not None  # Asked first, so that its last words are not missed.
        if select.select([stream], [], [], 0.005)[0]:
            return stream.read(65536)
        if ended:
            return b""
    pytest.fail(f"{process.args} is stuck")


def read_from(process, stream, until=None):
    """Read the process's pipe or terminal up to the given text, or else to its end."""
    seen = b""
    while until is None or until.encode() not in seen.replace(b"\r\n", b"\n"):
        chunk = next_chunk(stream, process)
        if chunk == b"":
            assert until is None, f"ended without {until!r}, after {seen!r}"
            break
        seen += chunk
    return seen.decode("utf-8").replace("\r\n", "\n")


def press_ctrl_c(process):
    """Send SIGINT, and return the exit status with the rest of stdout."""
    time.sleep(0.1)  # Python misses a signal that lands in the instant before it starts to read.
    process.send_signal(signal.SIGINT)
    return process.wait(PATIENCE), read_from(process, process.stdout)


def interrupt(arguments, typed, prompt):
    """Press Ctrl-C at the prompt, and return all that is printed after that."""
    with started(arguments) as process:
        process.stdin.write(typed)
        read_from(process, process.stdout, until=prompt)
        status, printed = press_ctrl_c(process)
        assert (status, process.stderr.read()) == (130, b"")
    return printed


@contextmanager
def on_terminal(arguments, streams=ALL_STREAMS, **options):
    """Give a running process and the pseudo-terminal that the named streams are on."""
    if not hasattr(os, "openpty"):
        pytest.skip("no pseudo-terminals here")
    ours, theirs = os.openpty()
    # Their end stays open until all is read: once it closes, macOS may discard what is unread.
    with open(ours, "r+b", buffering=0) as terminal, open(theirs, "rb"):
        with started(arguments, **dict.fromkeys(streams, theirs), **options) as process:
            yield process, terminal


def split_screen(screen):
    """Split what a terminal shows into the (prompt, answer) pairs and what was printed."""
    typing = re.compile(f"({PROMPT})(.*\n)")
    return typing.findall(screen), typing.sub(r"\1", screen)


def converse(arguments, dialogue, streams=ALL_STREAMS):
    """Wait for each prompt on a terminal, type its answer, and return the whole screen."""
    screen = ""
    with on_terminal(arguments, streams) as (process, terminal):
        for prompt, answer in dialogue:
            screen += read_from(process, terminal, until=prompt)
            terminal.write(answer.encode())
        screen += read_from(process, terminal)
        assert process.wait(PATIENCE) == 0
    return screen
