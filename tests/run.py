"""Run the tests in a private .venv: python tests/run.py [pytest's arguments]"""

import sys

if sys.version_info < (3, 9):  # Before the other imports, which an old Python may not have.
    sys.exit("The tests need Python 3.9 or later, and this is %s.%s." % sys.version_info[:2])

import os
import shutil
import subprocess
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OURS = VENV / "made-by-run-py.txt"  # Written first, and never into a .venv that the user made.
STAMP = VENV / "made-from.txt"  # Written last, once the set-up is whole.


def python(*arguments):
    """Run the .venv's Python, and return its exit status."""
    return subprocess.call((PYTHON,) + arguments, cwd=ROOT)


def install(*arguments):
    if python("-m", "pip", "install", "--quiet", *arguments) != 0:
        sys.exit("Could not install the test tools. The first run needs the network.")


def make_venv():
    """Make our own .venv afresh, or make sure that the user's own will do."""
    if OURS.exists() and Path(sys.prefix).resolve() != VENV:
        shutil.rmtree(VENV)
    if not VENV.exists():
        VENV.mkdir()
        OURS.touch()
    if not os.path.lexists(PYTHON):
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    elif not PYTHON.exists() or python("-c", "import sys; sys.exit(sys.version_info < (3, 9))"):
        sys.exit("The .venv folder has no Python 3.9 or later. Move it away, and run this again.")
    else:
        python("-m", "ensurepip")  # Some tools make a .venv without pip.


def set_up():
    """Install the test tools, unless this Python did so from this pyproject.toml."""
    recipe = sys.version.encode() + b"\n" + (ROOT / "pyproject.toml").read_bytes()
    if STAMP.exists() and STAMP.read_bytes() == recipe:
        return
    make_venv()
    install("pip>=25.1")  # The first pip that knows --group.
    install("--group", "test")
    STAMP.write_bytes(recipe)


if __name__ == "__main__":
    set_up()
    sys.exit(python("-m", "pytest", *sys.argv[1:]))
