"""Helpers for testing labs: write a student's answer, and see what the tests make of it."""

import importlib
import io
import os
import textwrap
import zipfile
from contextlib import redirect_stdout
from unittest.mock import patch

import pytest

from make_lab import make_lab
from marking.hand_ins import find_hand_ins
from marking.lab import check_our_answers, read_lab
from plugin import FIRST
from processes import QUICKLY, python, run, with_our_pytest
from sources import ROOT, definitions_of, source_of

OUR_FILES = [f"tests/rules/test_{name}.py" for name in FIRST]  # A teacher's tests are in others.
FORMATS = [1, 2, 3, 4]  # Of the labs that have been released.


def with_body(source, name, body):
    """Return the source, with this body under the def line of the named function."""
    (function,) = definitions_of(name, source)
    lines = source.split("\n")
    body = textwrap.indent(textwrap.dedent(body).strip(), "    ")
    lines[function.body[0].lineno - 1 : function.end_lineno] = [body]
    return "\n".join(lines)


def changed(module, old, new):
    """Return our source file with one change."""
    assert old in source_of(module)
    return source_of(module).replace(old, new)


# A casino.py whose ask_bet and verdict are right, but not ours word for word.
OWN_WORK = changed("casino", "bet < 0", "0 > bet").replace("best == 0", "not best")


def write_files(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())


def handed_in(folder, files):
    """Return the hand-in of Ann, the first student in a class, who has these files."""
    write_files(folder / "ann", files)
    return find_hand_ins(folder)[0][0]


def opened(folder):
    lab = read_lab(folder)
    check_our_answers(lab)
    return lab


def quick_lab(folder, names, tests):
    """Make a lab that keeps only these files of tests/rules, so that it runs in a moment."""
    make_lab(folder, names)
    for path in (folder / "tests" / "rules").rglob("*.py"):
        if path.name not in ["conftest.py", *tests]:
            path.unlink()
    return folder


def released_lab(folder, number):
    """Unpack the default lab of this format, as it was written then."""
    with zipfile.ZipFile(ROOT / "tests" / "checks" / "grading" / f"format_{number}.zip") as archive:
        archive.extractall(folder)
    return folder


def refusal(folder, lab, hand_ins):
    """Run grade.py in the folder, and return the one line that it must give in place of a sheet."""
    finished = run([*python("tests/grade.py"), lab, hand_ins], cwd=folder, env=with_our_pytest())
    assert (finished.returncode, finished.stdout) == (1, b"")
    (line,) = finished.stderr.decode().splitlines()
    return line


class Failures:
    """A plugin for pytest that keeps the message of each failure."""

    def __init__(self):
        self.messages = []

    def pytest_exception_interact(self, call):
        self.messages.append(str(call.excinfo.value))


def first_failure(name, source, folder, module=None):
    """Run one function's tests, and return the first failure's message or "".

    The source is that of the function's own module, unless another is named. The tests run inside
    this process, which saves starting a Python for each of many answers.
    """
    home, _, function = name.partition(".")
    module = module or home
    write_files(folder, {f"{module}.py": source})
    tests = "test_main.py" if function == "main" else f"test_{home}.py"
    arguments = [os.path.relpath(ROOT / "tests" / "rules" / tests), "-x", "-k", name]
    arguments += [*QUICKLY, "-p", "no:cacheprovider", "--tb=native"]
    variables = vars(importlib.import_module(module))
    failures = Failures()
    with patch.dict(variables), patch.dict(os.environ), redirect_stdout(io.StringIO()):
        os.environ.update(PYTEST_DISABLE_PLUGIN_AUTOLOAD="1", PYTEST_ADDOPTS="")
        variables.pop(function, None)
        exec(compile(source, folder / f"{module}.py", "exec"), variables)
        status = pytest.main(arguments, plugins=[failures])
    assert status == len(failures.messages), "the tests did not run"
    return "".join(failures.messages)


def first_line_told(name, source, folder):
    """Return the first line of first_failure, which names the mistake, or "" if there is none."""
    return first_failure(name, source, folder).partition("\n")[0]
