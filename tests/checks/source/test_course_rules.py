"""The check of the course rules finds each kind of breach, and nothing else."""

import pytest

import course_rules as rules
from labs import changed, quick_lab, write_files
from processes import run_tests


def told(sample):
    return "\n".join(rules.faults("sample.py", sample))


@pytest.mark.parametrize(
    "sample, rule",
    [
        ("from casino import a", rules.IMPORTS),
        ("from . import a", rules.IMPORTS),
        ("from .math import a", rules.IMPORTS),
        ("import numpy", rules.IMPORTS),
        ("import pytest", rules.IMPORTS),
        ("START = 5", rules.GLOBALS),
        ("start: int = 5", rules.GLOBALS),
        ("def f(): global a", rules.GLOBALS),
        ("if __name__ == '__main__':\n seed = 1", rules.GLOBALS),
        ("def f(a):\n def g(): nonlocal a", rules.GLOBALS),
        ("main()", rules.MARGIN),
        ("def f(*a): pass", rules.STRUCTURES),
        ("def f(**a): pass", rules.STRUCTURES),
        ("def f():\n try: pass\n except (OSError, EOFError): pass", rules.STRUCTURES),
        ("class Die: pass", rules.CLASSES),
        ("def f(): f.cash = 500", rules.STATE),
        ("def f(a): return lambda: a", rules.STATE),
        ("def f(a):\n def g(): return a", rules.STATE),
        ("def f(rng): return rng.random()", rules.DICE),
        ("def roll_die(rng): return rng.randint(1, 6)", rules.DICE),
        ("def f(rng): return Random()", rules.DICE),
    ],
)
def test_a_sample_that_breaks_a_rule_is_told_which(sample, rule):
    assert rule in told(sample)


@pytest.mark.parametrize(
    "value, name",
    [
        ("[1]", "a list"),
        ("[n for n in a]", "a list"),
        ("{1}", "a set"),
        ("{}", "a dict"),
        ("a, a", "a tuple"),
        ("a in (7, 11)", "a tuple"),
        ("list()", "list()"),
        ("divmod(7, 2)", "divmod()"),
        ("a.split()", "split()"),
        ("a.partition('.')", "partition()"),
        ("enumerate(a)", "enumerate()"),
        ("re.findall('.', a)", "findall()"),
    ],
)
def test_a_data_structure_is_called_by_its_name(value, name):
    due = f"{name}, which the course rules forbid: {rules.STRUCTURES}"
    assert due in told(f"def f(a): return {value}")


@pytest.mark.parametrize(
    "line, own_file",
    [
        ("import code", "code.py"),
        ("from calendar import *", "calendar.py"),
        ("import math, turtle.shapes", "turtle/__init__.py"),
    ],
)
def test_a_students_own_file_is_no_standard_module(tmp_path, monkeypatch, line, own_file):
    monkeypatch.setattr(rules, "ROOT", tmp_path)
    assert told(line) == ""
    write_files(tmp_path, {own_file: ""})
    assert "this is an import of your own module" in told(line)


def test_a_file_that_python_would_not_import_hides_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr(rules, "ROOT", tmp_path)
    write_files(tmp_path, {"time.py": "", "code/notes.txt": ""})  # time is built into Python.
    assert told("import time, code") == ""


def test_the_students_own_run_fails_on_a_module_that_marking_will_not_have(tmp_path):
    quick_lab(tmp_path, [], ["test_course.py"])
    casino = changed("casino", "import common", "import common, code")
    write_files(tmp_path, {"casino.py": casino, "code.py": "class InteractiveConsole: pass"})
    status, report = run_tests(tmp_path, "tests/rules")
    assert status == 1
    assert "casino.py, line 9: this is an import of your own module code," in report


def test_a_forbidden_roll_is_told_what_to_call():
    (fault,) = rules.faults("dice_stats.py", "def roll_and_count(rng): rng.randint(1, 6)")
    assert "It should call common.roll_die(rng).\n" in fault


def test_a_fault_names_the_file_the_line_and_the_rule():
    sample = 'def wins(roll):\n    """Say so."""\n    return roll in (7, 11)\n'
    assert rules.faults("casino.py", sample) == [
        "casino.py, line 3: this is a tuple, which the course rules forbid: "
        "no data structures beyond strings\n    return roll in (7, 11)"
    ]


@pytest.mark.parametrize(
    "line",
    [
        "return str(abs(min(1, round(float(text)))))",
        "return text.isdigit() or text.upper().startswith('Y') or text.center(8).count(' ')",
        "import math, os.path, time, unicodedata, winsound; time.sleep(math.sqrt(2))",
        "raise RuntimeError(repr(text))",
        "number: Union[int, str] = 1",
        "def helper(word): return re.match('y', word) or any(c == 'y' for c in word)",
    ],
)
def test_ordinary_python_breaks_no_rule(line):
    sample = f"def f(text: Callable[[int], str]) -> Union[int, str]:\n {line}"
    assert rules.faults("sample.py", sample) == []
