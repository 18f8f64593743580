"""Run the tests, and fetch pytest first if need be: python tests/run.py [pytest's arguments]"""

import sys

# An old Python must get this far, so the check comes first and the file has no new syntax.
if sys.version_info < (3, 9):
    sys.exit("The tests need Python 3.9 or later, and this is %s.%s." % sys.version_info[:2])

import argparse
import importlib.metadata
import os
import subprocess
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FETCHED = ROOT / ".pytest_fetched" / (sys.implementation.cache_tag + "-" + sys.platform)
SOURCES = ["casino.py", "common.py", "craps_sim.py", "dice_stats.py"]
SUITE = SOURCES + ["tests"]
ADVICE = "Could not fetch pytest. Mend the cause above, or install pytest 7, 8 or 9, and try again."
ANOTHER_COPY = (
    "%s is another copy of the programs, and this command tests only its own, in %s. "
    "Run it from there, or mark other people's work with the project's tests/grade.py.\n"
)


def has_pytest():
    found = next(iter(importlib.metadata.distributions(name="pytest")), None)
    return found is not None and found.version.split(".")[0] in ["7", "8", "9"]


def fetch(pip_output=None):
    """Fetch pytest beside its folder and then rename it, so that half a fetch is never seen."""
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-user", "pytest>=7,<10"]
    try:
        FETCHED.parent.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=FETCHED.parent) as scratch:
            target = Path(scratch, "new")
            pip += ["--target", str(target)]
            if subprocess.call(pip, stdout=pip_output, stderr=pip_output) != 0:
                sys.exit(ADVICE)
            target.rename(FETCHED)
    except OSError as error:
        if not FETCHED.is_dir():  # If it is, another first run has got there before this one.
            sys.exit("%s\n%s" % (error, ADVICE))
    except KeyboardInterrupt:
        sys.exit(2)  # As pytest does.


def find_pytest(pip_output=None):
    """Make pytest ready to import: this Python's own, or else a fetched one."""
    if not has_pytest():
        if not FETCHED.is_dir():
            fetch(pip_output)
        sys.path.insert(0, str(FETCHED))
        os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"  # Any here are for another pytest.


def score_file(arguments):
    """Return the file that --junitxml names, or None. This works before pytest is there."""
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument("--junitxml", "--junit-xml", nargs="?")
    return parser.parse_known_args(arguments)[0].junitxml


def remove_old_score(name):
    """Remove an earlier run's score file, which would pass for that of a run cut short."""
    path = Path(os.path.expanduser(os.path.expandvars(name)))  # As pytest reads the name.
    if path.is_file():
        path.write_bytes(b"")
        if not path.is_symlink():  # A link, such as /dev/stdout, is not ours to remove.
            path.unlink()


def refuse_another_copy(place):
    """Stop if the place is in another copy or lab, whose owner would take our result for theirs."""
    path = Path(place).resolve()
    for folder in [path] + list(path.parents):
        if folder == ROOT:
            return
        held = [name for name in SOURCES if os.path.isfile(folder / name)]
        if len(held) > 1:  # One stray file, as in a folder of downloads, makes no copy.
            sys.stderr.write(ANOTHER_COPY % (folder, ROOT))
            os._exit(1)  # From inside pytest 7, sys.exit would bring a page of warnings.


def without_brackets(argument):
    """Shorten a path through a folder such as "lab [1]", since pytest refuses a path with a [."""
    path, colons, test = argument.partition("::")
    if "[" in path and os.path.exists(path):
        return os.path.relpath(path) + colons + test
    return argument


def bracket_on_the_way():
    """Say whether every path from the current folder to ours passes through a name with a [."""
    around_us = [Path.cwd()] + list(Path.cwd().parents)
    on_the_way = [folder for folder in [ROOT] + list(ROOT.parents) if folder not in around_us]
    return any("[" in folder.name for folder in on_the_way)


def step_inside(arguments):
    """Go into our own folder, and return arguments that mean there what they meant here."""
    moved = []
    for argument in arguments:
        path = argument.partition("::")[0]
        if "[" in path and os.path.exists(path):
            argument = os.path.abspath(argument)
        moved.append(argument)
    score = score_file(arguments)
    if score:
        moved.append("--junitxml=" + os.path.abspath(os.path.expanduser(score)))
    os.chdir(ROOT)
    return moved


class WholeSuite:
    """Check the paths, or run the whole suite if there is none. Only pytest knows what is one."""

    def pytest_addoption(self, parser):
        self.parser = parser

    def pytest_cmdline_parse(self, args):
        options = self.parser.parse_known_args(args)
        for path in options.file_or_dir + [options.inifilename, options.rootdir]:
            if path:
                refuse_another_copy(path.partition("::")[0])
        if not options.file_or_dir:
            args.extend(str(ROOT / name) for name in SUITE)
        args[:] = ["-p", "plugin"] + [without_brackets(argument) for argument in args]


def main(arguments):
    score = score_file(arguments)
    if score:
        remove_old_score(score)
    refuse_another_copy(".")
    if bracket_on_the_way():
        arguments = step_inside(arguments)
    find_pytest()
    import pytest

    sys.path.insert(0, str(ROOT / "tests" / "support"))  # For plugin.py.
    return pytest.main(arguments, plugins=[WholeSuite()])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except BrokenPipeError:  # The reader has gone, as head does.
        os._exit(1)
