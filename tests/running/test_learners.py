"""What happens when a learner changes a copy of the project."""

import re
import shutil
import sys

import pytest

from helpers import balances
from processes import good_run, run
from sources import MODULES, ROOT, source_of


@pytest.fixture
def copy(tmp_path):
    for name in MODULES:
        shutil.copy(ROOT / f"{name}.py", tmp_path)
    return tmp_path


def edit_craps_sim(folder, old, new):
    """Change one place in the copy, and return the arguments that run it."""
    source = source_of("craps_sim")
    assert source.count(old) == 1
    (folder / "craps_sim.py").write_text(source.replace(old, new), encoding="utf-8")
    return [sys.executable, str(folder / "craps_sim.py"), "--seed", "2"]


def test_player_2s_bet_follows_a_changed_start(copy):
    story = good_run(edit_craps_sim(copy, "    start = 1000\n", "    start = 2000\n"))
    before = [(2000, 2000), *balances(story)]
    wagers = re.findall(r"Bet is \$(\d+)\nPlayer (\d)", story)
    seen = {(two >= 2000, bet) for (_, two), (bet, who) in zip(before, wagers) if who == "2"}
    assert seen == {(True, "150"), (False, "50")}


@pytest.mark.parametrize(
    "mistake, error",
    [
        ("open('scores.txt')", "FileNotFoundError"),
        ("open('')", "Error: [Errno"),
        ("print(1, file=open('common.py'))", "UnsupportedOperation"),
        ("raise OSError('mine')", "OSError: mine"),
        ("'#' * 2**62", "MemoryError"),
        ("1 / 0", "ZeroDivisionError"),
    ],
)
def test_a_learners_own_fault_shows_its_traceback(copy, mistake, error):
    line = "    start = 1000\n"
    finished = run(edit_craps_sim(copy, line, f"{line}    print('Hi')\n    {mistake}\n"), cwd=copy)
    report = finished.stderr.decode()
    assert (finished.returncode, finished.stdout.strip()) == (1, b"Hi")
    assert report.startswith("Traceback") and mistake in report
    assert error in report.splitlines()[-1]
