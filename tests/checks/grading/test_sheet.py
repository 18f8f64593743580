"""One class of odd hand-ins is marked with the real command, and every cell is checked."""

import codecs
import csv
import io

import pytest

from labs import changed, quick_lab, with_body, write_files
from make_lab import emptied
from processes import python, run, with_our_pytest
from sources import source_of

GRADE = python("tests/grade.py")
CALLEE, CALLER = "common.roll_die", "common.roll_two"
ONLY_CALLER = emptied("common", [CALLEE])  # Its one answer is right.
# As Notepad once saved it, with nothing but the one function and what that needs.
BARE = "# coding: cp1252\r\nfrom __future__ import annotations\r\nfrom operator import add\r\n"
BARE += "def roll_two(rng):  # Zoë's idea.\r\n\treturn add(roll_die(rng), roll_die(rng))\r\n"


def caller(body):
    return with_body(ONLY_CALLER, "roll_two", body)


HAND_INS = {
    "Zoë/lab/common.py": "from unittest import main as ask\n" + source_of("common"),
    "Zoë/untouched/common.py": emptied("common", [CALLEE, CALLER]),
    **{f"=1+1/node_modules/{number}.js": "" for number in range(10)},
    "ansi/common.py": "\n\n# Zoë".encode("cp1252"),
    "bare/common.py": BARE.encode("cp1252"),
    "breakpoint/common.py": "\n" * 3 + "def roll_two(rng): breakpoint()",
    "callee wrong/common.py": changed("common", "* 6) + 1", "* 6)"),
    "edits others/common.py": ONLY_CALLER.replace("roll == 7 or roll == 11", "[7]"),
    "edits others/tests/rules/test_common.py": "",
    "edits others/conftest.py": "1 / 0",
    "edits others/random.py": "1 / 0",
    "exits/common.py": caller("import os; __import__(os.name)._exit(0)"),
    "helper_12_345_common-1.py": caller("return two(rng)") + "\ndef two(rng):\n return sum([7])",
    "pasted/common.py": "def roll_die(rng): return 1\n" + emptied("common", [CALLEE, CALLER]),
    "renamed/common.py": ONLY_CALLER.replace("def roll_two", "def roll_both"),
    "syntax/common.py": "import random\ndef roll_die(rng)\n",
    "two files/common.py": source_of("common"),
    "two files/old/common.py": ONLY_CALLER,
    "stray.zip": "",
}


def snapshot(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    folder = tmp_path_factory.mktemp("marking")
    quick_lab(folder / "lab", [CALLEE, CALLER], ["test_course.py", "test_common.py"])
    write_files(folder / "class", HAND_INS)
    for name in ["class/empty", "temp"]:
        (folder / name).mkdir()
    before = snapshot(folder)
    settings = with_our_pytest(TMPDIR=str(folder / "temp"), PYTEST_ADDOPTS="-k nothing")
    settings.update(FORCE_COLOR="1", PY_COLORS="1")
    finished = run([*GRADE, "lab", "class"], cwd=folder, env=settings)
    assert snapshot(folder) == before and list((folder / "temp").iterdir()) == []
    return finished


@pytest.fixture(scope="module")
def rows(finished):
    return list(csv.reader(io.StringIO(finished.stdout.decode("utf-8-sig"))))


def test_the_sheet_is_utf_8_with_a_bom_and_stderr_names_each_hand_in_to_look_at(finished, rows):
    assert finished.returncode == 0
    assert finished.stdout.startswith(codecs.BOM_UTF8 + b"student,")
    stray, *named = [line.split(": ")[-1] for line in finished.stderr.decode().splitlines()]
    assert stray.endswith("stray.zip")
    earned = ["callee wrong", "exits", "helper", "Zoë"]
    assert named == [row[0].lstrip("'") for row in rows[1:] if row[0] not in earned]


def test_every_student_has_a_row_and_one_mistake_costs_one_mark(rows):
    assert [row[:4] for row in rows] == [
        ["student", CALLEE, CALLER, "total"],
        ["'=1+1", "0", "0", "0"],
        ["ansi", "0", "0", "0"],
        ["bare", "0", "1", "1"],
        ["breakpoint", "0", "0", "0"],
        ["callee wrong", "0", "1", "1"],
        ["edits others", "0", "1", "1"],
        ["empty", "0", "0", "0"],
        ["exits", "0", "0", "0"],
        ["helper", "0", "0", "0"],
        ["pasted", "0", "0", "0"],
        ["renamed", "0", "0", "0"],
        ["syntax", "0", "0", "0"],
        ["two files", "0", "0", "0"],
        ["Zoë", "1", "1", "2"],
    ]


def test_no_note_runs_over_two_lines(rows):
    assert [row for row in rows if "\n" in row[4] or "\r" in row[4]] == []


def test_the_notes_give_the_cause_of_every_0(rows):
    notes = {row[0]: row[4] for row in rows}
    helper_line = len(HAND_INS["helper_12_345_common-1.py"].split("\n"))
    assert notes["Zoë"] == ""
    assert "common.py is not saved as utf-8" in notes["ansi"]
    assert "common.py has no def roll_die" in notes["bare"]
    assert notes["'=1+1"].endswith("/1.js, =1+1/node_modules/2.js, 7 more")
    assert f"{CALLER}: common.py, line 4: breakpoint() was left in |" in notes["breakpoint"]
    assert notes["callee wrong"].startswith(
        f"{CALLEE}: should return 1, not 0. Call: {CALLEE}(rng) Draws: [0.000"
    )
    assert notes["edits others"] == (
        f"{CALLEE}: is still empty. | given code changed: common.is_natural | not used: edits "
        "others/conftest.py, edits others/random.py, edits others/tests/rules/test_common.py"
    )
    assert notes["empty"] == f"{CALLEE}: common.py is missing | {CALLER}: common.py is missing"
    assert "ended the run before every test had passed" in notes["exits"]
    assert f"{CALLER}: common.py, line {helper_line}: this is a list" in notes["helper"]
    assert f"{CALLEE}: is defined twice, at lines 1 and " in notes["pasted"]
    assert "common.py has no def roll_two" in notes["renamed"]
    assert f"{CALLER}: common.py, line 2: SyntaxError" in notes["syntax"]
    assert "two files/common.py or two files/old/common.py" in notes["two files"]
