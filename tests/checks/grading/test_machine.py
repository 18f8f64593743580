"""A machine that fails in a trial costs no student a mark, but a test's verdict stands."""

import threading

import pytest

import grade
from labs import handed_in, opened, quick_lab, with_body, write_files
from marking import trial
from marking.faults import CannotMark
from marking.judge import judge
from marking.outcome import Outcome, read_outcome
from sources import source_of

NAME = "casino.verdict"
RIGHT = source_of("casino")
NO_THREAD = """raise RuntimeError("can't start new thread")"""
MISHAPS = [NO_THREAD, "os._exit(1)", "raise MemoryError", "raise OSError(24, 'Too many files')"]
UNSTEADY_TEST = """
import os, pathlib, time, uuid, pytest, casino

@pytest.mark.parametrize("changing_id", [str(uuid.uuid4())])
def test_the_machine(changing_id):
    for mishap in pathlib.Path({mishaps!r}).iterdir():  # Each file spoils one run.
        code = mishap.read_text()
        mishap.unlink()
        exec(code)
"""


@pytest.fixture
def mishaps(tmp_path):
    """Give a folder for code that goes wrong, which the lab's one test runs."""
    (tmp_path / "mishaps").mkdir()
    return tmp_path / "mishaps"


@pytest.fixture
def lab(tmp_path, mishaps):
    folder = quick_lab(tmp_path / "lab", [NAME], ["test_last_if.py"])
    write_files(folder, {"tests/rules/test_it.py": UNSTEADY_TEST.format(mishaps=str(mishaps))})
    return opened(folder)


def keeps_its_mark(lab, mishaps, mishap, casino):
    write_files(mishaps, {"the student's run": mishap})
    cause = judge(lab, NAME, handed_in(mishaps.parent / "class", {"casino.py": casino}))
    assert list(mishaps.iterdir()) == [], "the mishap did not happen"
    return cause is None


@pytest.mark.parametrize("mishap", MISHAPS)
def test_a_fault_that_passes_costs_no_mark(lab, mishaps, mishap):
    assert keeps_its_mark(lab, mishaps, mishap, RIGHT)


def test_nor_does_a_run_that_stalls(lab, mishaps, monkeypatch):
    monkeypatch.setattr(trial, "GRACE", 3)
    assert keeps_its_mark(lab, mishaps, "time.sleep(600)", RIGHT)


def test_a_breakpoint_that_is_never_reached_does_not_get_the_blame(lab, mishaps):
    casino = with_body(RIGHT, "verdict", "if best < 0: breakpoint()")
    assert keeps_its_mark(lab, mishaps, "os._exit(1)", casino)


def test_the_trial_of_a_star_import_gets_its_second_chance_too(lab, mishaps):
    casino = "from math import *\n" + with_body(RIGHT, "verdict", "return floor(best)")
    assert keeps_its_mark(lab, mishaps, NO_THREAD, casino + "from math import floor")


VERDICTS = {
    "assert False": "AssertionError",
    "assert False, 'Too rude.'": "AssertionError: Too rude.",
    "pytest.fail('Too rude.')": "Too rude.",
    "pytest.fail('Too rude.', pytrace=False)": "Too rude.",
    "pytest.fail(f'Too rude.\\n\\tSee {__file__}.', pytrace=False)": "Too rude.",
    "with pytest.raises(ValueError): pass": "DID NOT RAISE",
    "casino.verdict(None, 1)": "TypeError",
}


@pytest.mark.parametrize("verdict", VERDICTS)
def test_a_verdict_gets_no_second_try(lab, mishaps, verdict, tmp_path):
    write_files(mishaps, {"the student's run": verdict})
    cause = judge(lab, NAME, handed_in(tmp_path / "class", {"casino.py": RIGHT}))
    assert str(cause).startswith(VERDICTS[verdict])


@pytest.mark.parametrize("message", ["Too rude.", "Failed: Too rude."], ids=["to 7.3", "from 7.4"])
def test_a_verdict_with_no_traceback_is_known_from_either_pytests_score_file(tmp_path, message):
    score = f'<testcase name="it"><failure message="{message}">Too rude.</failure></testcase>'
    write_files(tmp_path, {"score.xml": score})
    assert read_outcome(tmp_path, status=1) == Outcome("Too rude.", is_a_verdict=True)


def test_a_lack_of_memory_is_no_verdict_even_inside_their_function(lab, mishaps):
    casino = with_body(RIGHT, "verdict", "raise MemoryError")
    assert keeps_its_mark(lab, mishaps, "casino.verdict(0, 0)", casino)


@pytest.mark.parametrize("mishap", [*MISHAPS, "assert False"])
def test_a_fault_that_lasts_stops_the_marking(lab, mishaps, mishap, tmp_path):
    write_files(mishaps, {"the student's run": mishap, "and ours": mishap})
    with pytest.raises(CannotMark, match="passed at first and now fail"):
        judge(lab, NAME, handed_in(tmp_path / "class", {"casino.py": RIGHT}))


def test_a_marker_that_can_start_no_thread_says_so_in_one_line(lab, tmp_path, monkeypatch):
    def refuse(thread):
        raise RuntimeError("can't start new thread")

    write_files(tmp_path, {"class/ann/casino.py": RIGHT})
    monkeypatch.setattr("threading.Thread.start", refuse)
    monkeypatch.setattr(grade, "STOP", threading.Event())  # Leave the other tests their trials.
    monkeypatch.setattr(grade, "stop_on_signals", lambda: None)
    monkeypatch.setattr("sys.argv", ["grade.py", str(lab.folder), str(tmp_path / "class")])
    with pytest.raises(SystemExit, match="^Could not mark the class: can't start new thread$"):
        grade.main()
