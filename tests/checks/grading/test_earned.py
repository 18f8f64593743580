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
SAME = {"common.py": source_of("common") + "def same(): return ''"}
LAST_IF = "the last if of casino.py"


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    folder = quick_lab(tmp_path_factory.mktemp("lab"), [NAME], ["test_course.py"])
    test = "import casino\ndef test_any_verdict_will_do(): assert casino.verdict(0, 0)"
    write_files(folder, {"tests/rules/test_verdict.py": test})
    return opened(folder)


def answer(body, top=""):
    return top + "\n" + with_body(OURS, "verdict", body)


@pytest.mark.parametrize(
    "casino, others, is_earned",
    [
        (EMPTY, {"dice_stats.py": source_of("dice_stats"), ".DS_Store": ""}, True),
        (EMPTY, {"work.tar.gz": ""}, False),
        ("# Ann Lee\n" + EMPTY, {"casino_final.py": OURS}, False),
        (EMPTY, {"README.md": OURS}, False),
        (EMPTY, {"dice_stats.py": OURS}, False),
        (answer("return ''"), {"report.pdf": "", "dice_stats.py": b"\xff"}, True),
        (answer("return ['Hi']"), {"casino (1).py": EMPTY}, True),
        (answer("return mistyped"), {}, True),
        (answer("return common.same()"), SAME, True),
        (answer("return same()", top="from common import *"), SAME, True),
        (answer("return same()", top="from common import *"), {}, False),
        (answer("try: return common.same()\nexcept: pass"), {}, False),
        (answer("import math; return math.from_a_later_python()"), {}, False),
        (answer("import dropped_from_python"), {}, False),
        (answer("return 'Hi'", top="import dropped_from_python"), {}, False),
        (answer("return 'Hi'", top="START = 500"), {}, False),
        (r"{\rtf1\ansi import common}", {}, False),
        ("", {}, False),
        (OURS, {"casino (1).py": "two = 2"}, False),
        (OURS, {"common.py": b"\n\n\xff"}, False),
        ("# Zoë".encode("cp1252"), {}, False),
        (OURS.encode("utf-16"), {}, False),
        (OURS.encode("utf-16-le"), {}, False),
    ],
    ids=lambda value: "casino" if len(str(value)) > 100 else None,
)
def test_whether_a_0_is_plainly_earned(lab, tmp_path, casino, others, is_earned):
    hand_in = handed_in(tmp_path, {"casino.py": casino, **others})
    cause = judge(lab, NAME, hand_in)
    assert cause and plainly_earned(cause, left_unmarked(lab, hand_in)) == is_earned


@pytest.mark.parametrize("module, cause", [("craps_sim", "elsewhere"), ("common", "(common.py)")])
def test_an_import_that_fails_gets_its_real_cause_and_line(lab, tmp_path, module, cause):
    source = answer("return 1", top=f"from {module} import same")
    note = str(judge(lab, NAME, handed_in(tmp_path, {"casino.py": source})))
    assert cause in note and re.findall(r"\S+ line \d+", note) == ["casino.py, line 1"]


@pytest.mark.parametrize(
    "old, new, parts",
    [
        ("roll = common.roll_two(rng)", "roll = 6", "casino.shoot"),
        ("roll_again", "again", "casino.shoot_for_point, casino.roll_again"),
        ("    command()", "    print(ask_bet(500))", LAST_IF),
        ("import common\n", "", "casino.common"),
        ("def command", "def comand", "casino.command"),
        ("best == 0", "not best", None),
        ('"""Show the rules of the game."""', "# Mine.", None),
        ("start = 500", "start=(\n500)", None),
        ("import common", "import math, common\ndef helper(): pass", None),
    ],
)
def test_given_code_that_differs_from_the_labs_is_named(lab, tmp_path, old, new, parts):
    hand_in = handed_in(tmp_path, {"casino.py": changed("casino", old, new)})
    assert left_unmarked(lab, hand_in) == ([f"given code changed: {parts}"] if parts else [])
