"""Run the tests, and fetch pytest first if need be: python tests/run.py [pytest's arguments]"""

import sys

# An old Python must get this far, so the check comes first and the file has no new syntax.
if sys.version_info < (3, 9):
    sys.exit("The tests need Python 3.9 or later, and this is %s.%s." % sys.version_info[:2])

import importlib.metadata
import os
import subprocess
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FETCHED = ROOT / ".pytest_fetched" / (sys.implementation.cache_tag + "-" + sys.platform)
SUITE = ["casino.py", "common.py", "craps_sim.py", "dice_stats.py", "tests"]
ADVICE = "Could not fetch pytest. Mend the cause above, or install pytest 7, 8 or 9, and try again."


def has_pytest():
    found = next(iter(importlib.metadata.distributions(name="pytest")), None)
    return found is not None and found.version.split(".")[0] in ["7", "8", "9"]


def fetch():
    """Fetch pytest beside its folder and then rename it, so that half a fetch is never seen."""
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-user", "pytest>=7,<10"]
    try:
        FETCHED.parent.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=FETCHED.parent) as scratch:
            if subprocess.call(pip + ["--target", os.path.join(scratch, "new")]) != 0:
                sys.exit(ADVICE)
            Path(scratch, "new").rename(FETCHED)
    except OSError as error:
        if not FETCHED.is_dir():  # If it is, another first run has got there before this one.
            sys.exit("%s\n%s" % (error, ADVICE))
    except KeyboardInterrupt:
        sys.exit(2)  # As pytest does.


class WholeSuite:
    """With no path, run the whole suite from any folder. Only pytest knows what is a path."""

    def pytest_addoption(self, parser):
        self.parser = parser

    def pytest_cmdline_parse(self, args):
        if not self.parser.parse_known_args(args).file_or_dir:
            args.extend(str(ROOT / name) for name in SUITE)


if __name__ == "__main__":
    if not has_pytest():
        if not FETCHED.is_dir():
            fetch()
        sys.path.insert(0, str(FETCHED))
        os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"  # Any here are for another pytest.
    import pytest

    try:
        sys.exit(pytest.main(sys.argv[1:], plugins=[WholeSuite()]))
    except BrokenPipeError:  # The reader has gone, as head does.
        os._exit(1)
