"""Odd but valid Python is marked if it can be, and never costs the class its sheet."""

import csv
import io

import pytest

from labs import OWN_WORK, changed, handed_in, opened, quick_lab, with_body, write_files
from marking.faults import CannotMark
from marking.judge import judge, right_together
from marking.lab import read_lab
from marking.work import left_unmarked
from processes import python, run, run_tests, with_our_pytest
from sources import source_of

MARKED = ["casino.ask_bet", "casino.verdict"]
TESTS = ["test_course.py", "test_last_if.py"]
OURS = source_of("casino")
END_OF_DOCSTRING = 'casino.py\n"""'
ELIFS = "if 0: pass\n" + "elif 0: pass\n" * 700  # Python runs this, but ast.dump cannot follow it.

BACKSLASHES = {
    "after the last if": changed("casino", "    command()\n", "    command() \\\n\n"),
    "after a marked function": changed("casino", "return bet\n", "return bet \\\n"),
    "after a given function": changed("casino", "    return 0\n", "    return 0 \\\n"),
    "after a helper": "def helper(): return 'Zoë#' \\\n\n" + OURS,
    "after the docstring": changed("casino", END_OF_DOCSTRING, END_OF_DOCSTRING + " \\"),
    "after a semicolon": changed("casino", "return bet\n", "return bet; \\\n"),
    "on two lines": changed("casino", "return bet\n", "return bet \\\n  \\\n"),
    "before a comment": changed("casino", "return bet\n", "return bet \\\n  # Done.\n"),
    "inside a comment": changed("casino", "return bet\n\n\n", "return bet  # \\\n"),
}


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    return opened(quick_lab(tmp_path_factory.mktemp("lab"), MARKED, TESTS))


@pytest.mark.parametrize("case", BACKSLASHES)
def test_a_backslash_that_continues_nothing_costs_nothing(lab, tmp_path, case):
    hand_in = handed_in(tmp_path, {"casino.py": BACKSLASHES[case]})
    assert right_together(lab, hand_in) == MARKED
    assert judge(lab, "casino.verdict", hand_in) is None
    assert left_unmarked(lab, hand_in) == []


@pytest.mark.parametrize("case", ["after the last if", "after a marked function"])
def test_the_students_own_run_passes_with_such_a_backslash(tmp_path, case):
    write_files(quick_lab(tmp_path, [], TESTS), {"casino.py": BACKSLASHES[case]})
    status, report = run_tests(tmp_path, "tests/rules")
    assert status == 0, report


def test_code_that_cannot_be_analysed_costs_no_other_row(lab, tmp_path):
    files = {
        "ann/casino.py": OWN_WORK,
        "bo/casino.py": with_body(OURS, "ask_bet", ELIFS),
        "cy/casino.py": OURS,
        "cy/dice_stats.py": with_body(source_of("dice_stats"), "ask_rolls", ELIFS),
        "di/casino.py": with_body(OURS, "ask_bet", "return []"),
        "di/common.py": with_body(source_of("common"), "roll_two", ELIFS),
    }
    write_files(tmp_path, files)
    finished = run([*python("tests/grade.py"), lab.folder, tmp_path], env=with_our_pytest())
    assert finished.returncode == 0
    _, ann, bo, cy, di = csv.reader(io.StringIO(finished.stdout.decode("utf-8-sig")))
    assert ann == ["ann", "1", "1", "2", ""]
    assert bo[:4] == ["bo", "0", "0", "0"]
    assert bo[4].startswith("casino.ask_bet: could not analyse the code: RecursionError")
    assert cy[:4] == ["cy", "1", "1", "2"]
    assert cy[4].startswith("could not analyse dice_stats.py: RecursionError")
    assert di[:4] == ["di", "0", "1", "1"]
    named = [line.partition(": ")[2] for line in finished.stderr.decode().splitlines()]
    assert named == ["bo", "di"]


def test_any_other_crash_on_their_code_is_a_0_with_its_cause(lab, tmp_path, monkeypatch):
    monkeypatch.setattr("marking.judge.splice", lambda *arguments: 1 / 0)
    hand_in = handed_in(tmp_path, {"casino.py": OURS})
    assert right_together(lab, hand_in) == []
    cause = str(judge(lab, "casino.verdict", hand_in))
    assert cause == "could not analyse the code: ZeroDivisionError: division by zero"


def test_a_disk_that_fails_in_a_trial_is_no_students_0(lab, tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "gone"))
    hand_in = handed_in(tmp_path, {"casino.py": OURS})
    with pytest.raises(OSError):
        right_together(lab, hand_in)
    with pytest.raises(OSError):
        judge(lab, "casino.verdict", hand_in)


def test_a_lab_that_cannot_be_analysed_is_no_students_0(tmp_path):
    quick_lab(tmp_path, MARKED, TESTS)
    write_files(tmp_path, {"common.py": with_body(source_of("common"), "roll_two", ELIFS)})
    with pytest.raises(CannotMark, match="could not analyse the lab's common.py: RecursionError"):
        read_lab(tmp_path)
