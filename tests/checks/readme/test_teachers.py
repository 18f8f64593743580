"""The README's mark sheet is a real one, and a mistake that spoils a file costs what it says."""

import re

import pytest

from labs import OWN_WORK, changed, handed_in, opened, quick_lab, write_files
from make_lab import make_lab
from marking.judge import judge, right_together
from processes import python, run, with_our_pytest
from sources import ROOT, source_of

README = (ROOT / "README.md").read_text(encoding="utf-8")
CLASS = {
    "ann/casino.py": OWN_WORK,
    "bo/casino.py": changed("casino", "bet < 0", "bet <= 0"),
    "cy/casino.py": OWN_WORK + "main()\n",
    "di/final.py": OWN_WORK,
}


def test_the_sheet_and_its_stderr_are_a_real_run(tmp_path):
    names = re.search(r"make_lab.py LAB (.*)", README)[1].split()
    command, stderr = re.search(r"\$ python (.*) > marks.csv\n([^`]*)", README).groups()
    sheet = re.search(r"```csv\n([^`]*)", README)[1]
    make_lab(tmp_path / "LAB", names)
    write_files(tmp_path / "CLASS", CLASS)
    finished = run(python(command), cwd=tmp_path, env=with_our_pytest())
    assert finished.stdout.decode("utf-8-sig") == sheet.replace("\n", "\r\n")
    assert finished.stderr.decode().splitlines() == stderr.splitlines()


IN_CASINO = ["casino.ask_bet", "casino.verdict"]
IN_CRAPS_SIM = ["craps_sim.choose_bet"]
SPOILERS = ["START = 500", "import numpy", "print()", "class Die: pass", "def ("]


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    tests = ["test_course.py", "test_last_if.py"]
    return opened(quick_lab(tmp_path_factory.mktemp("lab"), IN_CRAPS_SIM + IN_CASINO, tests))


def earning_1(lab, folder, files):
    """Return the functions that get their mark, in a hand-in that is right but for these files."""
    right = {"casino.py": source_of("casino"), "craps_sim.py": source_of("craps_sim")}
    hand_in = handed_in(folder, {**right, **files})
    together = right_together(lab, hand_in)
    return [name for name in lab.marked if name in together or judge(lab, name, hand_in) is None]


@pytest.mark.parametrize("line", SPOILERS)
def test_a_line_above_the_last_if_costs_the_functions_of_its_file(lab, tmp_path, line):
    casino = changed("casino", "if __name__", f"{line}\nif __name__")
    assert earning_1(lab, tmp_path, {"casino.py": casino}) == IN_CRAPS_SIM


def test_so_does_a_variable_inside_the_if(lab, tmp_path):
    casino = changed("casino", "    command()", "    spare = 1\n    command()")
    assert earning_1(lab, tmp_path, {"casino.py": casino}) == IN_CRAPS_SIM


def test_so_does_a_syntax_error_below_the_if(lab, tmp_path):
    assert earning_1(lab, tmp_path, {"casino.py": source_of("casino") + "def ("}) == IN_CRAPS_SIM


@pytest.mark.parametrize("line", SPOILERS)
def test_in_common_such_a_line_costs_all_the_marks(lab, tmp_path, line):
    assert earning_1(lab, tmp_path, {"common.py": source_of("common") + line}) == []
