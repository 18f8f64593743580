"""Getting from a clone to running tests: the checkout, and the .venv of tests/run.py."""

import runpy
import shutil
import sys
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from processes import run
from sources import ROOT


@pytest.fixture
def script(tmp_path):
    (tmp_path / "tests").mkdir()
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    return shutil.copy(ROOT / "tests" / "run.py", tmp_path / "tests")


@pytest.fixture
def runner(script, monkeypatch):
    """Give a copy of run.py whose venv module and pip are stand-ins, so it needs no network."""
    copy = SimpleNamespace(**runpy.run_path(script), call=Mock(return_value=0))

    def create(folder, **options):
        assert folder == copy.VENV and not options.get("clear")
        copy.PYTHON.parent.mkdir(parents=True)
        copy.PYTHON.touch()

    copy.create = Mock(side_effect=create)
    monkeypatch.setattr("venv.create", copy.create)
    monkeypatch.setattr("subprocess.call", copy.call)
    return copy


def change_the_recipe(runner):
    (runner.ROOT / "pyproject.toml").write_text("# Changed.")


def test_a_python_that_is_too_old_is_told_so_before_anything_is_made(script, tmp_path):
    pretend = f"import runpy, sys; sys.version_info = (3, 8, 18); runpy.run_path({script!r})"
    finished = run([sys.executable, "-c", pretend])
    assert finished.returncode == 1
    assert finished.stderr.strip() == b"The tests need Python 3.9 or later, and this is 3.8."
    assert not (tmp_path / ".venv").exists()


def test_a_whole_set_up_is_kept_until_the_recipe_changes(runner):
    runner.set_up()
    runner.set_up()
    assert runner.create.call_count == 1
    change_the_recipe(runner)
    runner.set_up()
    assert runner.create.call_count == 2


@pytest.mark.parametrize("step", ["create", "call"])
def test_a_set_up_that_failed_half_way_is_made_afresh(runner, step):
    failing = getattr(runner, step)
    working, failing.side_effect = failing.side_effect, KeyboardInterrupt
    with pytest.raises(KeyboardInterrupt):
        runner.set_up()
    (runner.VENV / "debris").touch()
    failing.side_effect = working
    runner.set_up()
    assert runner.STAMP.exists() and not (runner.VENV / "debris").exists()


def test_a_venv_that_the_user_made_is_never_cleared(runner):
    runner.create(runner.VENV)
    (runner.VENV / "mine").touch()
    runner.call.side_effect = lambda command, cwd: int("install" in command)
    with pytest.raises(SystemExit, match="needs the network"):
        runner.set_up()
    runner.call.side_effect = None
    runner.set_up()
    change_the_recipe(runner)
    runner.set_up()
    assert (runner.VENV / "mine").exists() and runner.create.call_count == 1


def test_a_users_venv_that_is_too_old_is_named_as_the_cause(runner):
    runner.create(runner.VENV)
    runner.call.return_value = 1
    with pytest.raises(SystemExit, match=r"\.venv folder has no Python 3\.9"):
        runner.set_up()
    assert runner.PYTHON.exists()


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_autocrlf_leaves_the_ci_script_able_to_start(tmp_path):
    shutil.copytree(ROOT / ".ci", tmp_path / ".ci")
    shutil.copy(ROOT / ".gitattributes", tmp_path)
    for command in ["init", "add .", "checkout-index --all --prefix=clone/"]:
        git = ["git", "-c", "core.autocrlf=true", *command.split()]
        assert run(git, cwd=tmp_path).returncode == 0
    assert b"\r" not in (tmp_path / "clone" / ".ci" / "run").read_bytes()
