"""Code below a program's last if: what it costs, and what the teacher and the student are told."""

import pytest

from labs import changed, handed_in, opened, quick_lab, with_body, write_files
from make_lab import emptied
from marking.judge import judge, right_together
from marking.work import left_unmarked
from processes import run_tests
from sources import source_of

MARKED = ["casino.ask_bet", "casino.print_ending", "casino.verdict"]
OURS = source_of("casino")
LINE_BELOW = len(OURS.splitlines()) + 1
VERDICT = "def verdict(winnings, best): return ['Mine.']"  # Its list would cost the mark.
TRY_OUT = "if __name__ == '__main__': print(1)\n"
CALLS_SAME = changed("casino", "return bet", "return same(bet)")
CALLS_FLOOR = changed("casino", "return bet", "return floor(bet)")
CALLS_MATH = changed("casino", "return bet", "return math.floor(bet)")

# Each case is the file down to the end of its last if, and then what stands below that.
ASK_BET_NEEDS = {
    "a helper": (CALLS_SAME, "def same(): pass"),
    "a variable": (CALLS_SAME, "same = int"),
    "an import": (CALLS_MATH, "import math"),
    "a star import": (CALLS_FLOOR, "from math import *"),
    "a given import that has moved": (
        changed("casino", "import common\n", ""),
        "import os, common",
    ),
    "a helper of its helper": ("def same(): far()\n" + CALLS_SAME, "def far(): 1"),
    "a helper that no star supplies": ("from math import *\n" + CALLS_SAME, "def same(): pass"),
}
VERDICT_NEEDS = {
    "its own def": (emptied("casino", ["casino.verdict"]), VERDICT),
    "a helper": (with_body(OURS, "verdict", "return taunt()"), "def taunt(): pass"),
}
NOBODY_NEEDS = {
    "a name that a star supplies": ("from math import *\n" + CALLS_FLOOR, "def floor(): []"),
    "the name of a variable": (with_body(OURS, "verdict", "a = 1; return a"), "def a(): pass"),
    "an unused and a repeated import": (OURS, "import math, common"),
    "a second helper": (
        "def same(bet): return bet\n" + CALLS_SAME,
        "def same(bet): 'Doc.'; return [bet]",
    ),
    "a second import": ("import os as same\n" + CALLS_SAME, "import os.path as same"),
    "the name of a built-in, and a global": (TRY_OUT + OURS, "def abs(): []\nSPARE = 1"),
    "a second verdict, below a try-out": (OURS + TRY_OUT, VERDICT),
    "a call of main": (OURS, "main()"),
}


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    tests = ["test_last_if.py", "test_course.py"]
    return opened(quick_lab(tmp_path_factory.mktemp("lab"), MARKED, tests))


def check_only_one_gets_0(lab, folder, loser, above, below):
    hand_in = handed_in(folder, {"casino.py": above + below})
    cause = str(judge(lab, loser, hand_in))
    assert cause.startswith(f"casino.py, line {len(above.splitlines()) + 1}: ")
    assert "stands below if __name__" in cause
    assert right_together(lab, hand_in) == [name for name in MARKED if name != loser]
    assert judge(lab, "casino.print_ending", hand_in) is None


@pytest.mark.parametrize("case", ASK_BET_NEEDS)
def test_a_function_gets_0_if_what_it_needs_is_below(lab, tmp_path, case):
    check_only_one_gets_0(lab, tmp_path, "casino.ask_bet", *ASK_BET_NEEDS[case])


@pytest.mark.parametrize("case", VERDICT_NEEDS)
def test_what_verdict_lacks_does_not_cost_print_ending_which_calls_it(lab, tmp_path, case):
    check_only_one_gets_0(lab, tmp_path, "casino.verdict", *VERDICT_NEEDS[case])


@pytest.mark.parametrize("case", NOBODY_NEEDS)
def test_what_no_function_needs_costs_no_mark(lab, tmp_path, case):
    above, below = NOBODY_NEEDS[case]
    assert right_together(lab, handed_in(tmp_path, {"casino.py": above + below})) == MARKED


@pytest.mark.parametrize("code", ["main()", "print(verdict(5, 5))", "a = 1", "import os", VERDICT])
def test_the_notes_say_where_code_below_the_if_begins(lab, tmp_path, code):
    hand_in = handed_in(tmp_path, {"casino.py": f"{OURS}# A try-out.\n{code}\n{code}"})
    note = f"code below the last if: casino.py, line {LINE_BELOW + 1}"
    assert left_unmarked(lab, hand_in) == [note]


@pytest.mark.parametrize("comment", ["# main()", "'''main()'''"])
def test_a_comment_below_the_if_gets_no_note(lab, tmp_path, comment):
    assert left_unmarked(lab, handed_in(tmp_path, {"casino.py": OURS + comment})) == []


def test_common_is_only_imported_so_nothing_in_it_comes_too_late(lab, tmp_path):
    files = {"casino.py": OURS, "common.py": TRY_OUT + source_of("common")}
    assert left_unmarked(lab, handed_in(tmp_path, files)) == []


def own_run(folder, casino):
    write_files(quick_lab(folder, [], ["test_last_if.py"]), {"casino.py": casino})
    return run_tests(folder, "tests/rules", "-q")


MOVE_IT = "Move it above that if."
DELETE_ONE = "It is a second copy: delete one, and keep the other above that if."
TAKE_IT_OUT = "Take it out, since the course rules forbid it."

# Each case is the code below the if, what the message calls it, and the advice.
ADVICE = {
    "an import": ("import math", "import math", MOVE_IT),
    "an import of a name": ("from math import pi", "from math import pi", MOVE_IT),
    "a helper": ("def same(): pass", "def same", MOVE_IT),
    "a second def": (VERDICT, "def verdict", DELETE_ONE),
    "a variable": ("spare = 1", "spare = 1", TAKE_IT_OUT),
    "a variable with a function's name": ("verdict = 1", "verdict = 1", TAKE_IT_OUT),
    "a class": ("class Die: pass", "class Die:", TAKE_IT_OUT),
}


@pytest.mark.parametrize("case", ADVICE)
def test_the_students_own_run_names_the_line_and_gives_advice_that_is_safe(tmp_path, case):
    code, called, advice = ADVICE[case]
    status, report = own_run(tmp_path, OURS + code)
    assert status == 1
    assert (
        f'casino.py, line {LINE_BELOW}: {called} stands below if __name__ == "__main__":, '
        f"so the program runs without it. {advice}\n"
    ) in report


NEVER_REACHES_MAIN = {
    "a try-out in place of command()": changed("casino", "    command()", "    print(ask_bet(9))"),
    "a try-out inside command()": with_body(OURS, "command", "print(verdict(1, 1))"),
    "a question first": changed("casino", "    command()", "    input('Ready?'); command()"),
    "a mistyped if": changed("casino", '"__main__"', '"main"'),
    "no if": OURS.partition("if __name__")[0],
}


@pytest.mark.parametrize("case", NEVER_REACHES_MAIN)
def test_the_students_own_run_fails_if_the_file_does_not_get_as_far_as_main(tmp_path, case):
    status, report = own_run(tmp_path, NEVER_REACHES_MAIN[case])
    assert status == 1
    assert "ran casino.py with nothing typed, and it did not get as far as main." in report


def test_the_students_own_run_allows_what_a_player_would_not_miss(tmp_path):
    calls_main_itself = changed("casino", "    command()", "    main()")
    status, report = own_run(tmp_path, TRY_OUT + calls_main_itself + "import common")
    assert status == 0
    assert "6 passed" in report
