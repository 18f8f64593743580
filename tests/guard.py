"""Keep a mistake in the source files from hanging the tests."""

import linecache
import os
import sys
import threading
import time
from contextlib import contextmanager
from unittest.mock import patch

import pytest

from sources import MODULES


def source_frames():
    """Return the calls under way in the source files, innermost first."""
    frames, frame = [], sys._current_frames()[threading.main_thread().ident]
    while frame:
        if frame.f_globals.get("__name__") in MODULES:
            frames.append(frame)
        frame = frame.f_back
    return frames


def place(frame):
    code = frame.f_code
    line = frame.f_lineno or code.co_firstlineno  # A jump may belong to no line.
    text = linecache.getline(code.co_filename, line).strip()
    return f"{os.path.basename(code.co_filename)}, line {line}, in {code.co_name}:\n    {text}"


def watch(done):
    """End the run once one call has worked for 2 seconds. A wait at a breakpoint is no work."""
    frames, clock, worked = [], time.process_time(), 0
    while not done.wait(0.25):
        earlier, frames = frames, source_frames()
        lasting = [frame for frame in frames if frame in earlier]  # The loop, not what it calls.
        spent, clock = time.process_time() - clock, time.process_time()
        worked = worked + spent if lasting and spent > 0.01 else 0
        if worked > 2:
            failure = getattr(sys.stdin, "failure", "")  # During a test, stdin is its Script.
            hint = failure and f"A bare except: hides this failure:\n{failure}"
            message = f"\n\nStopped a loop that never ends, at {place(lasting[0])}\n{hint}"
            print(message, file=sys.__stderr__, flush=True)
            os._exit(1)  # A bare except would swallow any exception.


def skip_sleep(seconds, sleep=time.sleep):
    """Leave out a program's pauses, in which an endless loop would do too little work to notice."""
    if sys._getframe(1).f_globals.get("__name__") not in MODULES:
        sleep(seconds)


def take_turns(frame, event, argument):
    """Trace the source. Untraced, a tight loop in Windows' Python 3.9 gives watch no turn."""
    return take_turns if frame.f_globals.get("__name__") in MODULES else None


@contextmanager
def no_endless_loop():
    done = threading.Event()
    threading.Thread(target=watch, args=[done], daemon=True).start()
    if sys.version_info < (3, 10) and not sys.gettrace():  # Leave a debugger's trace alone.
        sys.settrace(take_turns)
    try:
        with patch("time.sleep", skip_sleep):
            yield
    finally:
        done.set()
        if sys.gettrace() is take_turns:
            sys.settrace(None)


def refuse_question(prompt=""):
    """Stand in for input() while the source files are imported."""
    pytest.fail(
        f"A question is asked as soon as the file is imported, at {place(source_frames()[-1])}\n"
        "Take that line out, or move it into a function.",
        pytrace=False,
    )
