"""Nothing on the teacher's side gives a class of zeros, and no hand-in hangs the marking."""

import os
import signal
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

import grade
from labs import handed_in, opened, quick_lab, refusal, with_body, write_files
from marking import trial
from marking.faults import CannotMark
from marking.judge import judge
from marking.outcome import CUT_SHORT, TOO_BIG, TOO_SLOW
from processes import (
    PATIENCE,
    environment,
    linux_only,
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
RIGHT = "return roll < 4 or roll == 12"
LOOP_INSIDE_C = "sum(range(10**12))"  # The guard's thread never gets a turn to stop this.


@pytest.fixture
def school(tmp_path):
    """Give a folder with a lab, and a class of one student whose answer is right."""
    quick_lab(tmp_path / "lab", [NAME], ["test_common.py"])
    write_files(tmp_path, {"class/ann/common.py": source_of("common")})
    return tmp_path


def test_a_wrong_folder_gets_one_line(school):
    (school / "nobody").mkdir()
    assert "swapped" in refusal(school, "class", "lab")
    assert "missing is not a lab" in refusal(school, "missing", "class")
    assert "missing is not a folder" in refusal(school, "lab", "missing")
    assert "nobody has no hand-in" in refusal(school, "lab", "nobody")
    assert "lab is one lab" in refusal(school, "lab", "lab")
    assert "no empty function" in refusal(school, str(ROOT), "class")


def test_a_newline_or_an_escape_in_a_refusal_is_spelled_out(school):
    assert refusal(school, "a\nb", "class").startswith(r"a\nb is not a lab.")
    assert refusal(school, "lab", "a\x1b[2J").startswith(r"a\x1b[2J is not a folder.")


@posix_only  # Windows allows no such names.
def test_a_name_reaches_stderr_as_one_line_of_text(school):
    names = ["b\nc", "d\x1b[2J\x9b\r", "e\u2028\u202e", "f 山田\u3000Zoë"]
    hand_in(school, RIGHT)
    write_files(school / "class", {f"{name}/notes.txt": "" for name in names})
    finished = run([*GRADE, "lab", "class"], cwd=school, env=with_our_pytest(PYTHONUTF8="1"))
    named = [line.partition(": ")[2] for line in finished.stderr.decode().splitlines()]
    assert named == [r"b\nc", r"d\x1b[2J\x9b\r", r"e\u2028\u202e", "f 山田\u3000Zoë"]
    assert b'"b\nc",0,0,' in finished.stdout  # The sheet has the folder's true name.
    write_files(school / "class", {"g\x1b casino.py": ""})
    assert r"g\x1b casino.py" in refusal(school, "lab", "class")


def test_a_lab_that_our_own_answers_fail_gets_one_line(school):
    given = (school / "lab" / "common.py").read_text()
    write_files(school, {"lab/common.py": given.replace("roll == 11", "roll == 10")})
    assert "answers fail the lab's tests: common.is_natural" in refusal(school, "lab", "class")


@pytest.mark.parametrize(
    "call, path", [("listdir", "lab"), ("iterdir", "class/ann"), ("lstat", "class/ann/common.py")]
)
def test_what_cannot_be_read_gets_one_line(school, monkeypatch, call, path):
    """The refusal is patched in, since no permission keeps an administrator out."""
    owner = os if call == "listdir" else Path
    allowed = getattr(owner, call)

    def refuse(place):
        if place == school / path:
            raise PermissionError(13, "Permission denied", path)
        return allowed(place)

    if path == "lab":
        (school / "lab" / "pyproject.toml").unlink()  # What such a folder holds cannot be seen.
    monkeypatch.setattr(owner, call, refuse)
    monkeypatch.setattr(grade, "stop_on_signals", lambda: None)
    monkeypatch.setattr("sys.argv", ["grade.py", str(school / "lab"), str(school / "class")])
    with pytest.raises(SystemExit, match=f"^Could not mark the class: .* denied: '{path}'$"):
        grade.main()


@pytest.mark.parametrize("student", ["ann", "bo"])  # Ann's has been read by the time that it goes.
def test_a_file_that_goes_away_during_the_marking_gets_one_line(school, student):
    write_files(school, {"class/bo/common.py": source_of("common"), "class/stray.txt": ""})
    gone = Path("class", student, "common.py")
    hand_in(school, f"from pathlib import Path; Path({str(school / gone)!r}).unlink(True); {RIGHT}")
    assert f"cannot read {gone}: " in refusal(school, "lab", "class")


def test_a_file_that_is_mended_during_the_marking_is_still_named_for_its_0(school):
    copy = str(ROOT / "common.py"), str(school / "class" / "ann" / "common.py")
    hand_in(school, f"import shutil; shutil.copyfile{copy}; shutil.from_a_later_python()")
    finished = run([*GRADE, "lab", "class"], cwd=school, env=with_our_pytest())
    assert b"ann,0,0," in finished.stdout and b"may not be earned: ann" in finished.stderr


def test_no_pytest_gets_one_line(school):
    write_files(school, {"pip.py": "print('Looking.'); raise SystemExit('No network.')"})
    script = "import grade, run; run.FETCHED = run.Path('fetched/pytest'); grade.main()"
    command = [sys.executable, "-S", "-c", script, "lab", "class"]  # -S: no installed packages.
    finished = run(command, cwd=school, env=environment(PYTHONPATH=str(ROOT / "tests")))
    assert (finished.returncode, finished.stdout) == (1, b"")
    (line,) = finished.stderr.splitlines()
    assert line.startswith(b"Could not fetch pytest.")


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    """Give a lab that is open and checked, for the tests that leave it as it is."""
    return opened(quick_lab(tmp_path_factory.mktemp("lab"), [NAME], ["test_common.py"]))


def hand_in(school, body):
    source = with_body(source_of("common"), "is_craps", body)
    return handed_in(school / "class", {"common.py": source})


def cause_for(school, lab, body):
    return str(judge(lab, NAME, hand_in(school, body)) or "")


def test_the_time_limit_stops_a_loop_but_no_right_answer_that_is_slowed(school, lab, monkeypatch):
    monkeypatch.setattr(trial, "GRACE", 0)  # As if the machine were too busy to start in time.
    assert cause_for(school, lab, RIGHT) == ""
    monkeypatch.setattr(trial, "LAPS", 1)
    assert cause_for(school, lab, LOOP_INSIDE_C) == TOO_SLOW


@linux_only
def test_memory_is_capped(school, lab):
    assert cause_for(school, lab, f"'#' * (2**30 + 1); {RIGHT}") == TOO_BIG


def test_a_skipped_test_is_no_pass(school, lab):
    assert cause_for(school, lab, "import pytest; pytest.skip()") == CUT_SHORT


def test_a_nearly_full_temporary_folder_stops_the_marking(school, monkeypatch):
    monkeypatch.setattr("shutil.disk_usage", lambda folder: SimpleNamespace(free=300_000))
    with pytest.raises(CannotMark, match="temporary folder.* is nearly full"):
        opened(school / "lab")


@posix_only
@pytest.mark.parametrize("ending", ["SIGINT", "SIGHUP"])
def test_a_terminal_sees_progress_and_an_early_end_leaves_nothing_behind(school, ending):
    began = school / "began"
    hand_in(school, f"import os; os.symlink(str(os.getpid()), {str(began)!r}); {LOOP_INSIDE_C}")
    (school / "temp").mkdir()
    command = [*GRADE, school / "lab", school / "class"]
    settings = with_our_pytest(TMPDIR=str(school / "temp"))
    with on_terminal(command, ["stderr"], env=settings) as (process, terminal):
        while not began.is_symlink():
            read_from(process, terminal, until="Marked 0 of 1")
        process.send_signal(getattr(signal, ending))
        assert (process.wait(PATIENCE), process.stdout.read()) == (130, b"")
    assert list((school / "temp").iterdir()) == []
    with pytest.raises(ProcessLookupError):
        os.kill(int(os.readlink(began)), 0)
