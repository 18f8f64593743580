"""The steps of the manual for labs work, and a mistake that spoils a file costs what it says."""

import re
import shutil
import sys

import pytest

from labs import OWN_WORK, changed, first_failure, handed_in, opened, quick_lab, write_files
from make_lab import make_lab
from marking.judge import judge, right_together
from processes import good_run, python, run, run_tests, with_our_pytest
from sources import MODULES, ROOT, fold_line, source_of

MANUAL = (ROOT / "tests" / "LABS.md").read_text(encoding="utf-8")
IN_CASINO = ["casino.ask_bet", "casino.verdict"]
CLASS = {
    "ann/casino.py": OWN_WORK,
    "bo/casino.py": changed("casino", "bet < 0", "bet <= 0"),
    "cy/casino.py": OWN_WORK + "main()\n",
    "di/final.py": OWN_WORK,
}


def test_the_sheet_and_its_stderr_are_a_real_run(tmp_path):
    names = re.search(r"make_lab.py LAB (.*)", MANUAL)[1].split()
    command, stderr = re.search(r"\$ python (.*) > marks.csv\n([^`]*)", MANUAL).groups()
    sheet = re.search(r"```csv\n([^`]*)", MANUAL)[1]
    make_lab(tmp_path / "LAB", names)
    write_files(tmp_path / "CLASS", CLASS)
    finished = run(python(command), cwd=tmp_path, env=with_our_pytest())
    assert finished.stdout.decode("utf-8-sig") == sheet.replace("\n", "\r\n")
    assert finished.stderr.decode().splitlines() == stderr.splitlines()


def test_the_readme_has_the_manuals_two_commands_and_a_link_to_it():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    commands = re.findall(r"python tests/\w+\.py LAB .*", readme)
    assert len(commands) == 2
    assert commands == re.findall(r"python tests/\w+\.py LAB .*", MANUAL)
    assert "](tests/LABS.md)" in readme


def test_a_hand_in_runs_in_a_copy_of_the_lab(tmp_path):
    program, script, tests = re.search(r" python (\S+)\n +python (\S+) (\S+)\n", MANUAL).groups()
    make_lab(tmp_path, IN_CASINO)
    write_files(tmp_path, {"casino.py": CLASS["cy/casino.py"]})
    two_games = b"Cy\n0\nn\nCy\n"
    printed = good_run([sys.executable, program, "--no-pause"], two_games, cwd=tmp_path)
    assert printed.count("Welcome") == 2
    write_files(tmp_path, {"casino.py": CLASS["bo/casino.py"]})
    status, report = run_tests(tmp_path, tests, script=script)
    assert status == 1
    assert "should have taken the answer '0'" in report and "The screen shows:" in report


def test_the_comment_that_the_manual_quotes_is_in_each_file():
    quoted = re.search(r"comment that starts `(.*?)`", MANUAL)[1]
    for module in MODULES:
        assert source_of(module).split("\n")[fold_line(module) - 1].startswith(quoted)


def test_the_usual_causes_of_an_unfair_0_are_named_on_stderr(tmp_path):
    quick_lab(tmp_path / "LAB", ["casino.ask_bet"], tests=["test_casino.py"])
    own_helper = changed("casino", "bet < 0", "common.is_negative(bet)")
    newer_syntax = changed("casino", "have ${cash}.", 'have {"$" + str(cash)}.')
    write_files(tmp_path / "CLASS", {"ann/casino.py": own_helper, "bo/casino.py": newer_syntax})
    command = python("tests/grade.py LAB CLASS")
    stderr = run(command, cwd=tmp_path, env=with_our_pytest()).stderr.decode()
    named = re.findall(r"a 0 may not be earned: (\w+)", stderr)
    assert named == (["ann"] if sys.version_info >= (3, 12) else ["ann", "bo"])


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_git_ignores_what_the_manual_makes_and_not_our_tests_of_labs(tmp_path):
    theirs = ["LAB/casino.py", "CLASS/ann/casino.py", "marks.csv"]
    ours = "tests/checks/lab/test_it.py"
    write_files(tmp_path, dict.fromkeys([*theirs, ours], ""))
    shutil.copy(ROOT / ".gitignore", tmp_path)
    git = ["git", "-c", "core.ignoreCase=true"]  # As on Windows and macOS.
    assert run([*git, "init"], cwd=tmp_path).returncode == 0
    added = good_run([*git, "ls-files", "--others", "--exclude-standard"], cwd=tmp_path)
    assert added.split() == [".gitignore", ours]


def test_a_message_that_does_not_fit_the_bad_bet_passes(tmp_path):
    misfit = changed("casino", 'f"You only have ${cash}."', '"A bet cannot be negative."')
    assert first_failure("casino.ask_bet", misfit, tmp_path) == ""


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
