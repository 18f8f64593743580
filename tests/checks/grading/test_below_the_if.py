"""A function is marked as the file stands above its last if, where a run must start the program."""

import pytest

from labs import changed, handed_in, opened, quick_lab, with_body, write_files
from make_lab import emptied
from marking.judge import judge, right_together
from processes import run_tests
from sources import source_of

MARKED = ["casino.ask_bet", "casino.print_ending", "casino.verdict"]
OURS = source_of("casino")
VERDICT = "def verdict(winnings, best): return ['Mine.']"
TRY_OUT = "if __name__ == '__main__': print(1)\n"
CALLS_SAME = changed("casino", "return bet", "return same(bet)")
CALLS_FLOOR = changed("casino", "return bet", "return floor(bet)")


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    tests = ["test_last_if.py", "test_course.py"]
    return opened(quick_lab(tmp_path_factory.mktemp("lab"), MARKED, tests))


@pytest.mark.parametrize(
    "above, below, cost",
    [
        (CALLS_SAME, "def same(): pass", "ask_bet"),
        (CALLS_SAME, "same = int", "ask_bet"),
        (emptied("casino", ["casino.verdict"]), VERDICT, "verdict"),  # Not print_ending too.
        (changed("casino", "return bet", "return math.floor(bet)"), "import math", "ask_bet"),
        (CALLS_FLOOR, "from math import *", "ask_bet"),
        (changed("casino", "import common\n", ""), "import os, common", "ask_bet"),
        ("def same(): far()\n" + CALLS_SAME, "def far(): 1", "ask_bet"),
        ("from math import *\n" + CALLS_SAME, "def same(): pass", "ask_bet"),
        ("from math import *\n" + CALLS_FLOOR, "def floor(): []", None),
        (with_body(OURS, "verdict", "spare = 1; return spare"), "def spare(): pass", None),
        (OURS, "import math, common", None),  # The one is not used, and the other is above as well.
        ("def same(bet): return bet\n" + CALLS_SAME, "def same(bet): 'Doc.'; return [bet]", None),
        ("import os as same\n" + CALLS_SAME, "import os.path as same", None),
        (TRY_OUT + OURS, "def abs(): []\nSPARE = 1", None),
        (OURS + TRY_OUT, VERDICT, None),
    ],
    ids=lambda value: "casino" if len(str(value)) > 100 else None,
)
def test_what_is_below_costs_a_mark_only_if_a_run_would_miss_it(lab, tmp_path, above, below, cost):
    hand_in = handed_in(tmp_path, {"casino.py": above + below})
    assert right_together(lab, hand_in) == [name for name in MARKED if name != f"casino.{cost}"]
    if cost:
        cause = str(judge(lab, f"casino.{cost}", hand_in))
        assert cause.startswith(f"casino.py, line {len(above.splitlines()) + 1}: ")
        assert "stands below if __name__" in cause
        assert judge(lab, "casino.print_ending", hand_in) is None


@pytest.mark.parametrize(
    "source, told",
    [
        (OURS + "import math", f"line {len(OURS.splitlines()) + 1}: import math stands below if"),
        (OURS + "import math", "Move it above that if."),
        (OURS + "def same(): pass", "so the program runs without it. Move it above that if."),
        (OURS + VERDICT, "It is a second copy: delete one"),
        (changed("casino", "    command()", "    print(ask_bet(500))"), "does not start"),
        (with_body(OURS, "command", "print(verdict(1, 1))"), "does not start"),
        (changed("casino", '"__main__"', '"main"'), "does not start"),
        (OURS.partition("if __name__")[0], "does not start"),
        (TRY_OUT + changed("casino", "    command()", "    main()") + "import common", "6 passed"),
    ],
    ids=lambda value: "casino" if len(value) > 100 else None,
)
def test_the_students_own_run_sees_the_file_as_a_player_does(tmp_path, source, told):
    write_files(quick_lab(tmp_path, [], ["test_last_if.py"]), {"casino.py": source})
    status, report = run_tests(tmp_path, "tests/rules", "-q")
    assert told in report and status == (0 if "passed" in told else 1)
