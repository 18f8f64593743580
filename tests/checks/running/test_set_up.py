"""Getting from a clone to running tests: the checkout, and tests/run.py. No network is used."""

import re
import shutil
import sys

import pytest

from make_lab import make_lab
from processes import environment, run, run_tests
from sources import MODULES, ROOT

# A stand-in for pip, whose pytest says where it is. The last line is the test's own.
PIP = """
import os, pathlib, shutil, sys
assert "--no-user" in sys.argv
target = pathlib.Path(sys.argv[sys.argv.index("--target") + 1])
target.mkdir()
(target / "pytest.py").write_text("def main(args, plugins): print(__file__, *args); return 5")
"""
OUR_FOLDER = f".pytest_fetched/{sys.implementation.cache_tag}-{sys.platform}"


@pytest.fixture
def project(tmp_path):
    make_lab(tmp_path / "project", [])
    return tmp_path / "project"


def run_without_pytest(project, pip_ends_with):
    (project / "site").mkdir(exist_ok=True)
    (project / "site" / "pip.py").write_text(PIP + pip_ends_with)
    env = environment(PYTHONPATH="site", PYTHONDONTWRITEBYTECODE="1")
    return run([sys.executable, "-S", "tests/run.py", "-k", "a b"], cwd=project, env=env)


def files_in(report):
    return set(re.findall(r"(\w+)\.py::", report))


def test_a_python_that_is_too_old_is_told_so():
    pretend = "import runpy, sys; sys.version_info = (3, 8, 18); runpy.run_path('tests/run.py')"
    finished = run([sys.executable, "-c", pretend])
    assert finished.returncode == 1
    assert finished.stderr.strip() == b"The tests need Python 3.9 or later, and this is 3.8."


@pytest.mark.parametrize(
    "first_pip_ends_with",
    [
        pytest.param("", id="alone"),
        pytest.param(f"shutil.copytree(target, {OUR_FOLDER!r})", id="another run gets there first"),
    ],
)
def test_pytest_is_fetched_once_and_nothing_else_changes(project, first_pip_ends_with):
    old = project / "site" / "pytest-6.2.5.dist-info"
    for folder in [old, project / ".venv"]:
        folder.mkdir(parents=True)
        (folder / "METADATA").write_text("Name: pytest\nVersion: 6.2.5\n")
    for pip_ends_with in [first_pip_ends_with, "sys.exit('Not again.')"]:
        finished = run_without_pytest(project, pip_ends_with)
        assert (finished.returncode, finished.stderr) == (5, b"")
        assert finished.stdout.strip().endswith(b"pytest.py -k a b")
    assert list(project.glob(".pytest_fetched/*")) == [project / OUR_FOLDER]
    assert [path.name for path in project.glob(".venv/*")] == ["METADATA"]


def test_a_failed_fetch_keeps_pips_message_adds_a_line_and_leaves_nothing(project):
    finished = run_without_pytest(project, "sys.exit('No network.')")
    pips, ours = finished.stderr.splitlines()
    assert (finished.returncode, pips) == (1, b"No network.")
    assert b"install pytest" in ours
    assert not list(project.glob(".pytest_fetched/*"))


@pytest.mark.parametrize("folder", [".", "tests/rules", ".."])
def test_with_no_path_the_whole_suite_runs_from_any_folder(project, folder):
    (project / "flat.py").write_text("1 / 0")  # A learner's own script must not be imported.
    options = ["--collect-only", "-q", "--junitxml", "out.xml", "-k", "tests or not tests"]
    status, listed = run_tests(project / folder, *options, script=project / "tests/run.py")
    assert status == 0
    assert {*MODULES, "test_casino"} <= files_in(listed)
    assert (project / folder / "out.xml").exists()
    assert not (project / ".pytest_fetched").exists()


def test_a_path_means_what_it_means_to_pytest(project):
    status, listed = run_tests(project / "tests/rules", "-v", "test_main.py", script="../run.py")
    assert (status, files_in(listed)) == (0, {"test_main"})
    assert run_tests(project, "test_main.py")[0] == pytest.ExitCode.USAGE_ERROR


def test_a_path_keeps_its_meaning_in_a_folder_with_a_bracket_above_the_lab(tmp_path):
    course = tmp_path / "course [1]"
    make_lab(course / "lab", [])
    status, report = run_tests(course, "lab/tests/rules/test_common.py", script="lab/tests/run.py")
    assert status == 0, report


def test_ctrl_c_gets_pytests_own_report(project):
    (project / "tests" / "test_wait.py").write_text("def test(): raise KeyboardInterrupt")
    status, report = run_tests(project, "tests/test_wait.py")
    assert status == 2
    assert "KeyboardInterrupt" in report and "Traceback" not in report


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_autocrlf_leaves_the_ci_script_able_to_start(tmp_path):
    shutil.copytree(ROOT / ".ci", tmp_path / ".ci")
    shutil.copy(ROOT / ".gitattributes", tmp_path)
    for command in ["init", "add .", "checkout-index --all --prefix=clone/"]:
        git = ["git", "-c", "core.autocrlf=true", *command.split()]
        assert run(git, cwd=tmp_path).returncode == 0
    assert b"\r" not in (tmp_path / "clone" / ".ci" / "run").read_bytes()
