"""Run a lab's tests on four source files, in a temporary copy, with limited time and memory."""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Optional

from marking.faults import CannotMark, Stopped
from marking.outcome import TOO_SLOW, Outcome, read_outcome
from sources import ROOT

STOP = threading.Event()  # Once this is set, every trial clears up and raises Stopped.
GRACE = 10  # Seconds that any trial may take.
LAPS = 5  # After that, it has as long as our own answers need to pass this many times.
OWN_LIMIT = 300  # Seconds for our own answers, which have nothing to be measured against.
MEMORY = 2**30  # Bytes that a trial may use.
ROOM = 5 * 2**20  # Bytes of disk that must be free. A trial needs a twentieth of that.
PYTEST = ["-B", "-m", "pytest", "tests/rules", "-x", "--junitxml=score.xml", "--basetemp=temp"]
PYTEST += ["--assert=plain", "-p", "no:unraisableexception"]  # Spare it needless work.
LAST_IF = "tests/rules/test_last_if.py"  # It would fail a whole file, so judge.py does its work.


def stop_on_signals() -> None:
    """Let each way of ending a command set STOP. An exception could cut the clearing up short."""
    for name in ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK"]:
        ending = getattr(signal, name, None)  # No system has them all.
        under_nohup = name == "SIGHUP" and ending and signal.getsignal(ending) == signal.SIG_IGN
        if ending and not under_nohup:
            signal.signal(ending, lambda number, frame: STOP.set())


def run_trial(
    lab: Path, sources: dict[str, str], lap: Optional[Callable[[], None]], whole: bool = False
) -> Outcome:
    """Test the sources, by module. A lap tests ours, as the yardstick for a student's time."""
    with copy_of(lab, sources) as folder, pytest_in(folder, whole) as process:
        if lap is None:
            wait_for(process, OWN_LIMIT)
        else:
            wait_for(process, GRACE)
            for _ in range(LAPS):  # A busy machine slows both down alike, as it would no clock.
                if process.poll() is None:
                    lap()
        if process.poll() is None:
            return Outcome(TOO_SLOW)
        return read_outcome(folder, process.returncode)


def copy_files(paths: list[Path], origin: Path, target: Path) -> None:
    """Copy file by file, since copytree would pass on the permissions of a read-only folder."""
    for path in paths:
        if path.is_file() and path.suffix != ".pyc":
            copy = target / path.relative_to(origin)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, copy)


@contextmanager
def copy_of(lab: Path, sources: dict[str, str]) -> Iterator[Path]:
    folder = Path(tempfile.mkdtemp(prefix="dice-marking-"))
    try:
        if shutil.disk_usage(folder).free < ROOM:  # A score that is lost would look like a 0.
            raise CannotMark(f"the temporary folder, {folder.parent}, is nearly full.")
        copy_files([lab / "pyproject.toml", *lab.glob("tests/**/*")], lab, folder)
        for module, text in sources.items():
            (folder / f"{module}.py").write_text(text, encoding="utf-8")
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def environment() -> dict[str, str]:
    """Hand on the way to pytest, and no setting of the teacher's that could change a mark."""
    settings = {
        name: value
        for name, value in os.environ.items()
        if name == "PYTHONHOME" or not name.startswith(("PYTHON", "PYTEST", "EXACT_LAYOUT"))
    }
    ours = [ROOT / "tests", ROOT / "tests" / "support"]  # A lab must use its own.
    places = [place for place in sys.path if Path(place).resolve() not in ours]
    settings["PYTHONPATH"] = os.pathsep.join(places)
    settings["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    settings["PY_COLORS"] = settings["PYTHON_COLORS"] = "0"  # These two outrank FORCE_COLOR.
    return settings


@contextmanager
def pytest_in(folder: Path, whole: bool) -> Iterator["subprocess.Popen[bytes]"]:
    with open(folder / "stderr.txt", "wb") as stderr:
        process = subprocess.Popen(
            [sys.executable, *PYTEST, *([] if whole else [f"--ignore={LAST_IF}"])],
            cwd=folder,
            env=environment(),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=stderr,
        )
    try:
        cap_memory(process)
        yield process
    finally:
        process.kill()
        process.wait()


def cap_memory(process: "subprocess.Popen[bytes]") -> None:
    if sys.platform == "linux":  # No other system has this call.
        import resource

        with suppress(PermissionError):  # The teacher's own limit is lower already.
            resource.prlimit(process.pid, resource.RLIMIT_DATA, (MEMORY, MEMORY))


def wait_for(process: "subprocess.Popen[bytes]", seconds: float) -> None:
    deadline = time.monotonic() + seconds
    while not STOP.wait(0.02):
        if process.poll() is not None or time.monotonic() > deadline:
            return
    raise Stopped
