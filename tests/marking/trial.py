"""Run a lab's tests on four source files, in a temporary copy and within a time limit."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Optional
from xml.etree import ElementTree

from sources import ROOT

STOP = threading.Event()  # Once this is set, every trial clears up and raises Stopped.
GRACE = 10  # Seconds that any trial may take.
LAPS = 5  # After that, it has as long as our own answers need to pass this many times.
OWN_LIMIT = 300  # Seconds for our own answers, which have nothing to be measured against.
PYTEST = ["-m", "pytest", "tests/rules", "-x", "--assert=plain", "--junitxml=score.xml"]
TOO_SLOW = "ran out of time, as in a loop that never ends"
CUT_SHORT = "ended the run before every test had passed"


class Stopped(Exception):
    """The marking was called off."""


@dataclass
class Outcome:
    failure: str  # The first line of the first failure, or "" if there was none.
    passed: set[str] = field(default_factory=set)


def run_trial(lab: Path, sources: dict[str, str], ours: Optional[dict[str, str]] = None) -> Outcome:
    """Test the sources, by module. Our own answers are the yardstick for a student's time."""
    with copy_of(lab, sources) as folder, pytest_in(folder) as process:
        if ours is None:
            wait_for(process, OWN_LIMIT)
        else:
            wait_for(process, GRACE)
            for _ in range(LAPS):  # A busy machine slows both down alike, as it would no clock.
                if process.poll() is None:
                    run_trial(lab, ours)
        if process.poll() is None:
            return Outcome(TOO_SLOW)
        return read_outcome(folder, process.returncode)


@contextmanager
def copy_of(lab: Path, sources: dict[str, str]) -> Iterator[Path]:
    folder = Path(tempfile.mkdtemp(prefix="dice-marking-"))
    try:
        # File by file, since copytree would pass on the permissions of a read-only lab.
        for path in [lab / "pyproject.toml", *lab.glob("tests/**/*")]:
            if path.is_file() and path.suffix != ".pyc":
                copy = folder / path.relative_to(lab)
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(path, copy)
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
    places = [place for place in sys.path if Path(place).resolve() != ROOT / "tests"]
    settings["PYTHONPATH"] = os.pathsep.join(places)
    settings["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    return settings


@contextmanager
def pytest_in(folder: Path) -> Iterator["subprocess.Popen[bytes]"]:
    with open(folder / "stderr.txt", "wb") as stderr:
        process = subprocess.Popen(
            [sys.executable, *PYTEST],
            cwd=folder,
            env=environment(),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=stderr,
        )
    try:
        yield process
    finally:
        process.kill()
        process.wait()


def wait_for(process: "subprocess.Popen[bytes]", seconds: float) -> None:
    deadline = time.monotonic() + seconds
    while process.poll() is None and time.monotonic() < deadline:
        if STOP.wait(0.02):
            raise Stopped


def read_outcome(folder: Path, status: int) -> Outcome:
    """Read pytest's score file. Its status alone proves nothing, since os._exit(0) gives 0 too."""
    try:
        score = ElementTree.parse(folder / "score.xml")
    except (FileNotFoundError, ElementTree.ParseError):
        stderr = (folder / "stderr.txt").read_text(encoding="utf-8", errors="replace")
        loop = re.search("Stopped a loop that never ends[^:\n]*", stderr)
        return Outcome(loop[0] if loop else CUT_SHORT)
    passed = set()
    for test in score.iter("testcase"):
        for result in test:
            if result.tag in ["failure", "error"]:
                return Outcome(cause_in(result.text or ""))
        if test.find("skipped") is None:
            passed.add(f"{test.get('classname')}.{test.get('name')}")
    return Outcome("" if status == 0 else CUT_SHORT, passed)


def cause_in(report: str) -> str:
    """Return the line of a failure's report that names the mistake."""
    if report.startswith("Traceback"):  # From pytest itself, which exit() at the margin can stop.
        return f"{CUT_SHORT}: {report.strip().splitlines()[-1]}"
    marked = re.search(r"^E +(Failed: )?(.+)", report, re.MULTILINE)
    if marked:
        return marked[2]
    # A lab of format 1 puts this heading on a line of its own, above the rule.
    report = report.replace("A course rule is broken.\n", "A course rule is broken: ")
    return report.strip().partition("\n")[0] or CUT_SHORT
