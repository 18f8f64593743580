"""The teacher is told of each 0 that is not plainly earned, and of given code that has changed."""

import re

import pytest

from labs import changed, handed_in, opened, quick_lab, with_body, write_files
from make_lab import emptied
from marking.doubts import plainly_earned
from marking.judge import judge
from marking.work import left_unmarked
from sources import source_of

NAME = "casino.verdict"
OURS = source_of("casino")
EMPTY = emptied("casino", [NAME])
WRONG = with_body(OURS, "verdict", "return ''")
HELPER_IN_COMMON = {"common.py": source_of("common") + "def same(): return ''"}
STAR = "from common import *"


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    tests = ["test_course.py", "test_last_if.py"]
    folder = quick_lab(tmp_path_factory.mktemp("lab"), [NAME], tests)
    test = "import casino\ndef test_any_verdict_will_do(): assert casino.verdict(0, 0)"
    write_files(folder, {"tests/rules/test_verdict.py": test})
    return opened(folder)


def answer(body, top=""):
    return top + "\n" + with_body(OURS, "verdict", body)


# Each case is the student's casino.py, and the other files of the hand-in.
EARNED = {
    "empty, beside an untouched file": (EMPTY, {"dice_stats.py": source_of("dice_stats")}),
    "empty, beside a hidden file": (EMPTY, {".DS_Store": ""}),
    "empty, beside a new function": ("def Verdict(): return 'Hi'\n" + EMPTY, {}),
    "empty, beside code below the if": (EMPTY + "main()", {}),
    "wrong, beside a report": (WRONG, {"report.pdf": ""}),
    "wrong, beside code below the if": (WRONG + "main()", {}),
    "a list, beside an untouched copy": (answer("return ['Hi']"), {"casino (1).py": EMPTY}),
    "a mistyped variable": (answer("return mistyped"), {}),
    "a wrong helper in common": (answer("return common.same()"), HELPER_IN_COMMON),
    "a wrong helper from a star import": (answer("return same()", top=STAR), HELPER_IN_COMMON),
}
IN_DOUBT = {
    "empty, beside an archive": (EMPTY, {"work.tar.gz": ""}),
    "empty, beside a renamed file": ("# Ann Lee\n" + EMPTY, {"casino_final.py": OURS}),
    "empty, with the work in the README": (EMPTY, {"README.md": OURS}),
    "empty, with the work in another program": (EMPTY, {"dice_stats.py": OURS}),
    "relies on a changed def line": (
        answer("print_rules(best); return 'Hi'").replace("print_rules()", "print_rules(best=0)"),
        {},
    ),
    "wrong, beside a changed common.py": (WRONG, {"common.py": changed("common", "== 11", "== 9")}),
    "wrong, beside a program that cannot be read": (WRONG, {"dice_stats.py": b"\xff"}),
    "a star import, with no common.py": (answer("return same()", top=STAR), {}),
    "a helper that is missed in silence": (answer("try: return common.same()\nexcept: pass"), {}),
    "a name from a later Python": (answer("import math; return math.from_a_later_python()"), {}),
    "a missing module, in the function": (answer("import dropped_from_python"), {}),
    "a missing module, at the top": (answer("return 'Hi'", top="import dropped_from_python"), {}),
    "right, below a global": (answer("return 'Hi'", top="START = 500"), {}),
    "saved as rich text": (r"{\rtf1\ansi import common}", {}),
    "a file with nothing in it": ("", {}),
    "two versions": (OURS, {"casino (1).py": "two = 2"}),
    "right, beside a common.py that cannot be read": (OURS, {"common.py": b"\n\n\xff"}),
    "saved as Windows-1252": ("# Zoë".encode("cp1252"), {}),
    "saved as UTF-16": (OURS.encode("utf-16"), {}),
    "saved as UTF-16 with no BOM": (OURS.encode("utf-16-le"), {}),
}


def is_taken_on_trust(lab, folder, casino, others):
    hand_in = handed_in(folder, {"casino.py": casino, **others})
    cause = judge(lab, NAME, hand_in)
    assert cause, "this hand-in should get a 0"
    return plainly_earned(cause, left_unmarked(lab, hand_in))


@pytest.mark.parametrize("case", EARNED)
def test_a_0_that_is_plainly_earned_needs_no_look(lab, tmp_path, case):
    assert is_taken_on_trust(lab, tmp_path, *EARNED[case])


@pytest.mark.parametrize("case", IN_DOUBT)
def test_any_other_0_needs_a_look(lab, tmp_path, case):
    assert not is_taken_on_trust(lab, tmp_path, *IN_DOUBT[case])


def note_on_importing(lab, folder, line):
    hand_in = handed_in(folder, {"casino.py": answer("return 1", top=line)})
    note = str(judge(lab, NAME, hand_in))
    assert re.findall(r"\S+ line \d+", note) == ["casino.py, line 1"]
    return note


def test_a_forbidden_import_that_fails_is_told_the_rule(lab, tmp_path):
    note = note_on_importing(lab, tmp_path, "from craps_sim import same")
    assert "casino.py, line 1: this is an import from elsewhere" in note


def test_an_import_of_what_common_lacks_gets_pythons_own_cause(lab, tmp_path):
    note = note_on_importing(lab, tmp_path, "from common import same")
    assert "(common.py). This happens as soon as the file is imported" in note


# Each case is our text, theirs in its place, and the parts that the note names.
CHANGES = {
    "a line of a function": ("roll = common.roll_two(rng)", "roll = 6", "casino.shoot"),
    "a new name": ("roll_again", "again", "casino.shoot_for_point, casino.roll_again"),
    "a new parameter": ("def print_rules()", "def print_rules(cash=0)", "casino.print_rules"),
    "the last if": ("    command()", "    print(ask_bet(500))", "the last if of casino.py"),
    "an import that is gone": ("import common\n", "", "casino.common"),
    "a function that is gone": ("def command", "def comand", "casino.command"),
}
NO_CHANGES = {
    "the marked function": ("best == 0", "not best"),
    "a comment for a docstring": ('"""Show the rules of the game."""', "# Mine."),
    "the layout": ("start = 500", "start=(\n500)"),
    "a new import and a new helper": ("import common", "import math, common\ndef helper(): pass"),
}


@pytest.mark.parametrize("case", CHANGES)
def test_given_code_that_differs_from_the_labs_is_named(lab, tmp_path, case):
    old, new, parts = CHANGES[case]
    hand_in = handed_in(tmp_path, {"casino.py": changed("casino", old, new)})
    assert left_unmarked(lab, hand_in) == [f"given code changed: {parts}"]


@pytest.mark.parametrize("case", NO_CHANGES)
def test_an_edit_that_leaves_the_given_code_as_it_was_gets_no_note(lab, tmp_path, case):
    old, new = NO_CHANGES[case]
    hand_in = handed_in(tmp_path, {"casino.py": changed("casino", old, new)})
    assert left_unmarked(lab, hand_in) == []
