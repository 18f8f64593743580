"""Nothing on the teacher's side gives a class of zeros, and no hand-in hangs the marking."""

import os
import signal
import sys

import pytest

from labs import quick_lab, with_body, write_files
from marking import trial
from marking.judge import judge, open_lab
from processes import (
    PATIENCE,
    environment,
    on_terminal,
    posix_only,
    python,
    read_from,
    run,
    with_our_pytest,
)
from sources import ROOT, source_of

GRADE = python("tests/grade.py")
NAME = "common.is_craps"
LOOP_INSIDE_C = "sum(range(10**12))"  # The guard's thread never gets a turn to stop this.


@pytest.fixture
def school(tmp_path):
    """Give a folder with a lab, and a class of one student whose answer is right."""
    quick_lab(tmp_path / "lab", [NAME], ["test_common.py"])
    write_files(tmp_path, {"class/ann/common.py": source_of("common")})
    return tmp_path


def refusal(school, lab, hand_ins):
    finished = run([*GRADE, lab, hand_ins], cwd=school, env=with_our_pytest())
    assert (finished.returncode, finished.stdout) == (1, b"")
    (line,) = finished.stderr.decode().splitlines()
    return line


def test_a_wrong_folder_gets_one_line(school):
    (school / "nobody").mkdir()
    assert "swapped" in refusal(school, "class", "lab")
    assert "missing is not a lab" in refusal(school, "missing", "class")
    assert "missing is not a folder" in refusal(school, "lab", "missing")
    assert "nobody has no hand-in" in refusal(school, "lab", "nobody")
    write_files(school, {"zips/ann/lab.zip": "", "zips/bo_1_2_lab.zip": ""})
    assert "still zipped?" in refusal(school, "lab", "zips")
    assert "lab is one lab" in refusal(school, "lab", "lab")
    assert "no empty function" in refusal(school, str(ROOT), "class")


def test_a_lab_that_our_own_answers_fail_gets_one_line(school):
    given = (school / "lab" / "common.py").read_text()
    write_files(school, {"lab/common.py": given.replace("roll == 11", "roll == 10")})
    assert "our own answers fail its tests: common.is_natural" in refusal(school, "lab", "class")


def test_no_pytest_gets_one_line(school):
    write_files(school, {"pip.py": "print('Looking.'); raise SystemExit('No network.')"})
    script = "import grade, run; run.FETCHED = run.Path('fetched/pytest'); grade.main()"
    command = [sys.executable, "-S", "-c", script, "lab", "class"]  # -S: no installed packages.
    finished = run(command, cwd=school, env=environment(PYTHONPATH=str(ROOT / "tests")))
    assert (finished.returncode, finished.stdout) == (1, b"")
    (line,) = finished.stderr.splitlines()
    assert line.startswith(b"Could not fetch pytest.")


def cause_for(school, lab, body):
    answer = school / "class" / "ann" / "common.py"
    answer.write_text(with_body(source_of("common"), "is_craps", body))
    return judge(lab, NAME, {"common": [answer]}, school / "class")


def test_the_time_limit_stops_a_loop_but_not_a_right_answer_on_a_slow_machine(school, monkeypatch):
    lab = open_lab(school / "lab")
    monkeypatch.setattr(trial, "GRACE", 0)  # As if the machine were too busy to start in time.
    assert cause_for(school, lab, "return roll < 4 or roll == 12") == ""
    monkeypatch.setattr(trial, "LAPS", 1)
    assert cause_for(school, lab, LOOP_INSIDE_C) == trial.TOO_SLOW


def test_a_skipped_test_is_no_pass(school):
    lab = open_lab(school / "lab")
    assert cause_for(school, lab, "import pytest; pytest.skip()") == trial.CUT_SHORT


@posix_only
def test_a_terminal_sees_progress_and_ctrl_c_leaves_nothing_behind(school):
    began = school / "began"
    body = f"import os; os.symlink(str(os.getpid()), {str(began)!r}); {LOOP_INSIDE_C}"
    write_files(school, {"class/ann/common.py": with_body(source_of("common"), "is_craps", body)})
    (school / "temp").mkdir()
    command = [*GRADE, school / "lab", school / "class"]
    settings = with_our_pytest(TMPDIR=str(school / "temp"))
    with on_terminal(command, ["stderr"], env=settings) as (process, terminal):
        while not began.is_symlink():
            read_from(process, terminal, until="Marked 0 of 1")
        process.send_signal(signal.SIGINT)
        assert (process.wait(PATIENCE), process.stdout.read()) == (130, b"")
    assert list((school / "temp").iterdir()) == []
    with pytest.raises(ProcessLookupError):
        os.kill(int(os.readlink(began)), 0)
