"""Run the tests in a private .venv: python tests/run.py [pytest's arguments]"""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(*arguments):
    command = [PYTHON, "-m", "pip", "install", "--quiet", *arguments]
    if subprocess.call(command, cwd=ROOT) != 0:
        sys.exit("Could not install the test tools. The first run needs the network.")


def set_up():
    """Make the .venv, unless it was made by this Python from this pyproject.toml."""
    stamp = VENV / "made-from.txt"
    recipe = sys.version.encode() + b"\n" + (ROOT / "pyproject.toml").read_bytes()
    if stamp.exists() and stamp.read_bytes() == recipe:
        return
    if Path(sys.prefix).resolve() != VENV:
        # A .venv without the stamp may be the user's own, so it is never cleared.
        venv.create(VENV, with_pip=True, clear=stamp.exists(), symlinks=os.name != "nt")
    install("pip>=25.1")  # The first pip that knows --group.
    install("--group", "test")
    stamp.write_bytes(recipe)


if __name__ == "__main__":
    set_up()
    sys.exit(subprocess.call([PYTHON, "-m", "pytest", *sys.argv[1:]], cwd=ROOT))
