"""Keep a mistake in the source files from hanging the tests."""

import linecache
import os
import sys
import threading
import time
import traceback
from contextlib import contextmanager
from os import _exit as real_exit
from time import sleep as real_sleep

import pytest

from sources import MODULES

WORK_LIMIT = 2  # Seconds of work in one call, which is far more than a right answer needs.
PAUSES = ["interaction", "do_wait_suspend"]  # Where pdb waits, and where VS Code and PyCharm do.


def in_a_source_file(frame):
    return frame.f_globals.get("__name__") in MODULES


def source_frames():
    """Return the calls at work in the source files, innermost first. In a debugger, none is."""
    innermost = sys._current_frames()[threading.main_thread().ident]
    frames = [frame for frame, _ in traceback.walk_stack(innermost)]
    if any(frame.f_code.co_name in PAUSES for frame in frames):
        return []
    return [frame for frame in frames if in_a_source_file(frame)]


def place(frame, line=None):
    code = frame.f_code
    line = line or frame.f_lineno or code.co_firstlineno  # A jump may belong to no line.
    text = linecache.getline(code.co_filename, line).strip()
    where = f"{os.path.basename(code.co_filename)}, line {line}"
    if code.co_name != "<module>":
        where += f", in {code.co_name}"
    return f"{where}:\n    {text}"


def watch(done):
    """End the run once one call has worked past the limit. Waiting for anything is no work."""
    earlier_frames = []
    earlier_clock = time.process_time()
    worked = 0
    while not done.wait(WORK_LIMIT / 8):
        frames, clock = source_frames(), time.process_time()
        lasting = [frame for frame in frames if frame in earlier_frames]  # Not what a loop calls.
        if lasting and clock - earlier_clock > 0.01:
            worked += clock - earlier_clock
        else:
            worked = 0
        if worked > WORK_LIMIT:
            stop_the_run(lasting[0])
        earlier_frames, earlier_clock = frames, clock


def stop_the_run(frame):
    message = f"\n\nStopped a loop that never ends, at {place(frame)}\n"
    failure = getattr(sys.stdin, "failure", "")  # During a test, stdin is its Script.
    if failure:
        message += f"A bare except: hides this failure:\n{failure}"
    print(message, file=sys.__stderr__, flush=True)
    real_exit(1)  # A bare except would swallow any exception.


def skip_sleep(seconds, /):
    """Leave out a program's pauses, in which an endless loop would do too little work to notice."""
    is_a_pause = isinstance(seconds, (int, float)) and 0 <= seconds < float("inf")
    if not (is_a_pause and in_a_source_file(sys._getframe(1))):
        real_sleep(seconds)  # So sleep("1") crashes here, as it does in a real run.


def exit_with_a_report(status):
    """Stand in for os._exit, which would end the tests without a word."""
    if in_a_source_file(sys._getframe(1)):
        sys.exit("os._exit")  # Never a plain exit, as it loses what has yet to be written.
    real_exit(status)


def take_turns(frame, event, argument):
    """Trace the source. Untraced, a tight loop in Windows' Python 3.9 gives watch no turn."""
    return take_turns if in_a_source_file(frame) else None


@contextmanager
def no_endless_loop():
    done = threading.Event()
    threading.Thread(target=watch, args=[done], daemon=True).start()
    needs_turns = sys.platform == "win32" and sys.version_info < (3, 10)
    if needs_turns and not sys.gettrace():  # Leave a debugger's trace alone.
        sys.settrace(take_turns)
    try:
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(time, "sleep", skip_sleep)
            patch.setattr(os, "_exit", exit_with_a_report)
            yield
    finally:
        done.set()
        if sys.gettrace() is take_turns:
            sys.settrace(None)


def refuse_question(prompt=""):
    """Stand in for input() while the source files are imported."""
    pytest.fail("A question is asked", pytrace=False)


def is_a_read_from_pytest(error):
    """Know pytest's refusal to be the keyboard, which advises an option that is no help here."""
    return isinstance(error, OSError) and "reading from stdin" in str(error)
