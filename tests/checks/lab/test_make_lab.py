"""make_lab.py writes a lab that starts empty, gives nothing away, and passes once it is done."""

import ast
import re
import shutil
import sys
from xml.etree import ElementTree

import pytest

from labs import OUR_FILES, changed, write_files
from make_lab import FIRST_SET, emptied, known_functions, make_lab
from processes import good_run, python, run, run_tests, with_our_pytest
from sources import MODULES, ROOT, above_the_fold, called_by, functions_in, read_source

MAKE_LAB = python("tests/make_lab.py")
ABOUT_A_WHOLE_FILE = ["tests/rules/test_course.py", "tests/rules/test_last_if.py"]


@pytest.fixture
def project(tmp_path_factory):
    """Give a copy of the project, for a teacher to change. It has fetched no pytest."""
    leave_out = shutil.ignore_patterns(".*_*", ".git", ".venv", "__pycache__")
    return shutil.copytree(ROOT, tmp_path_factory.mktemp("teacher") / "project", ignore=leave_out)


def with_no_pytest(project, *arguments):
    """Return the project's command, for a Python with no installed packages."""
    return [sys.executable, "-S", project / "tests" / "make_lab.py", *arguments]


def test_the_lab_starts_at_an_empty_function_and_passes_once_it_is_filled_in(tmp_path):
    lab = tmp_path / "lab [1]"  # pytest itself refuses a path with a bracket in it.
    assert "is ready" in good_run([*MAKE_LAB, str(lab)], env=with_our_pytest())
    status, report = run_tests(lab, "-x", "tests/rules", "tests")
    assert status == 1
    assert re.search(r"Failed: (\S+) is still empty", report)[1] in FIRST_SET
    for name in [".git", "tests/solutions", "tests/grade.py", "tests/handout", "tests/checks"]:
        assert not (lab / name).exists()
    for path in [lab / "README.md", *lab.rglob("*.py")]:
        assert "while roll != point" not in path.read_text(encoding="utf-8")
    for module in MODULES:
        shutil.copy(ROOT / f"{module}.py", lab)
    options = ["--junitxml=score.xml", "-k", "choose_bet or ask_bet"]  # make_lab.py ran the rest.
    status, report = run_tests(tmp_path, *options, script=lab / "tests" / "run.py")
    assert status == 0, report
    assert (tmp_path / "score.xml").exists()


def functions_called_by(name):
    module, function = name.split(".")
    called = set()
    for callee in called_by(above_the_fold(module)[function]):
        called.add(callee)  # Such as common.ask.
        called.add(f"{module}.{callee}")
    return called & set(known_functions())


def test_any_one_empty_function_is_the_first_failure(tmp_path):
    """Empty them all. Each must be found empty, and before any function that calls it is tried."""
    make_lab(tmp_path, known_functions())
    run_tests(tmp_path, *OUR_FILES, "--junitxml=score.xml", "--tb=native")
    found_empty = []
    for test in ElementTree.parse(tmp_path / "score.xml").iter("testcase"):
        for failure in test.iter("failure"):
            empty = re.match(r"Failed: (\S+) is still empty", failure.get("message"))
            found_empty.append(empty[1])
    assert set(found_empty) == set(known_functions())
    for name in known_functions():
        tried_before = found_empty[: found_empty.index(name)]
        assert functions_called_by(name) <= set(tried_before), name


@pytest.mark.parametrize(
    "arguments, cause",
    [
        ("new casino.ask_bet casino.bet", b"casino.bet is not a function"),
        ("new casino.askbet", b"not a function of the programs. Did you mean casino.ask_bet?"),
        ("new ask_rolls", b"Did you mean dice_stats.ask_rolls?"),
        ("new poker", b"poker is not a function of the programs. Name one such as casino.ask_bet."),
        ("new casino.command", b'casino.command is below the comment "# The rest is ..."'),
        ("new casino.\x1b[A", rb"casino.\x1b[A is not a function"),
        ("casino.ask_bet", b"Name the FOLDER first"),
        ("casino.askbet casino.shoot", b"Name the FOLDER first"),
        (".", b"is in use"),
        ("casino.py", b"is in use"),
        ("casino.py/new", b"Could not make the lab"),
    ],
)
def test_a_bad_name_or_folder_gets_one_line_and_no_lab(project, tmp_path, arguments, cause):
    (tmp_path / "casino.py").write_text("Mine.")
    finished = run(with_no_pytest(project, *arguments.split()), cwd=tmp_path)
    assert finished.returncode == 1
    assert cause in finished.stderr
    assert len(finished.stderr.splitlines()) == 1
    assert [path.read_text() for path in tmp_path.iterdir()] == ["Mine."]


@pytest.mark.parametrize(
    "function, left",
    [
        ("def f():\n    secret = 1\n    return secret", "def f():\n    pass"),
        ("def f(): return secret", "def f():\n    pass"),
        ("def f():\n    # secret\n    return 1\n    # secret", "def f():\n    pass"),
        ("def f():\n    'Doc.'  # secret\n    return 1\n# secret", "def f():\n    'Doc.'"),
        ("def f():\n    'Doc.'; return secret", "def f():\n    'Doc.'"),
    ],
)
def test_only_the_def_line_and_the_docstring_are_left(monkeypatch, function, left):
    rest = "\n\n\n# You can skip the rest.\ndef g(): return 2\n"
    monkeypatch.setattr("sources.read_source", lambda path: function + rest)
    assert emptied("casino", ["casino.f"]) == left + rest


@pytest.mark.parametrize(
    "old, new, cause",
    [
        ("return 100", "return 200", b"craps_sim.choose_bet should return 100, not 200."),
        ("    command()", "    command()\ndef late(): pass", b"def late stands below if"),
    ],
)
def test_a_lab_that_nobody_can_pass_is_not_written(project, tmp_path, old, new, cause):
    write_files(project, {"craps_sim.py": changed("craps_sim", old, new)})
    command = [sys.executable, "tests/make_lab.py", tmp_path / "labs" / "first"]
    finished = run(command, cwd=project, env=with_our_pytest())
    assert (finished.returncode, finished.stdout) == (1, b"")
    (line,) = finished.stderr.splitlines()
    assert cause in line
    assert not (tmp_path / "labs").exists()


def test_with_no_pytest_the_lab_is_written_unchecked_and_a_coding_line_is_kept(project, tmp_path):
    source = "# coding: cp1252\n" + changed("casino", "Play craps against", "Zoë plays craps with")
    (project / "casino.py").write_bytes(source.encode("cp1252"))
    printed = good_run(with_no_pytest(project, tmp_path / "lab", "craps_sim.money"))
    assert "unchecked" in printed
    assert not (project / ".pytest_fetched").exists()
    assert read_source(tmp_path / "lab" / "casino.py") == source
    status, report = run_tests(tmp_path / "lab", "tests/rules/test_course.py")
    assert status == 0, report


@pytest.mark.parametrize("file", [file for file in OUR_FILES if file not in ABOUT_A_WHOLE_FILE])
def test_each_of_our_tests_is_marked_with_the_function_that_it_plays(file):
    """Without its mark, -k would skip it. A teacher's tests, in a new file, need none."""
    functions = {each.name: each for each in functions_in(read_source(ROOT / file))}
    for name, test in functions.items():
        helpers = [functions[called] for called in called_by(test) if called in functions]
        text = "\n".join(ast.unparse(function) for function in [test, *helpers])
        played = re.findall(r"\bplay\w*\((\w+\.\w+)", text)
        marks = re.findall(r"mark\.function\('(.*)'\)", text)
        if name.startswith("test_"):
            assert len(marks) == 1 and set(played) <= set(marks), name


def test_a_teachers_test_and_its_helper_go_into_the_lab(project, tmp_path):
    test = """
import common
from mine import ROLL
from scripted import play

def test_mine():
    play(common.is_craps, ROLL, returns=True)
"""
    # One of our own files has the name of this one too.
    write_files(project, {"tests/rules/test_table.py": test, "tests/support/mine.py": "ROLL = 12"})
    good_run(with_no_pytest(project, tmp_path / "lab"))
    status, report = run_tests(tmp_path / "lab", "tests/rules/test_table.py")
    assert status == 0, report
    paths = ["tests/rules/test_table.py", "tests/checks/extras/test_table.py"]
    status, report = run_tests(project, *paths, "tests/checks/readme/test_map.py")
    assert status == 0, report


def test_k_selects_the_tests_of_just_that_function(tmp_path):
    make_lab(tmp_path, ["casino.shoot", "craps_sim.shoot"])
    options = ["-k", "shoot", "--maxfail=0", "--tb=line"]
    _, report = run_tests(tmp_path, *OUR_FILES, *options)
    assert set(re.findall(r"(\S+) is still empty", report)) == {"casino.shoot", "craps_sim.shoot"}
    assert " passed" not in report
