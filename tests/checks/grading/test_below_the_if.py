"""What stands below a program's last if fails the student's run, and costs only what reaches it."""

import pytest

from labs import changed, quick_lab, with_body, write_files
from make_lab import emptied
from marking.faults import Fault
from marking.hand_ins import find_hand_ins
from marking.judge import judge, their_sources
from marking.lab import check_our_answers, read_lab
from processes import run_tests
from sources import source_of

MARKED = ["casino.ask_bet", "casino.print_ending", "casino.verdict"]
OURS = source_of("casino")
VERDICT = "def verdict(winnings, best): return 'Mine.'"
TRY_OUT = "if __name__ == '__main__': print(1)\n"


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    return read_lab(quick_lab(tmp_path_factory.mktemp("lab"), MARKED, ["test_last_if.py"]))


def handed_in(folder, source):
    write_files(folder, {"ann/casino.py": source})
    return find_hand_ins(folder)[0][0]


@pytest.mark.parametrize(
    "above, below, cost",
    [
        (with_body(OURS, "verdict", "return taunt()"), "def taunt(): pass", ["verdict"]),
        (emptied("casino", ["casino.verdict"]), VERDICT, ["verdict"]),  # Not print_ending too.
        (changed("casino", "return bet", "return math.floor(bet)"), "import math", ["ask_bet"]),
        (changed("casino", "return bet", "return floor(bet)"), "from math import *", ["ask_bet"]),
        (changed("casino", "import common\n", ""), "import os, common", ["ask_bet"]),
        ("def near(): far()\n" + with_body(OURS, "verdict", "near()"), "def far(): 1", ["verdict"]),
        (with_body(OURS, "verdict", "spare = 1; return spare"), "def spare(): pass", []),
        (OURS, "import math, common", []),  # The one is not used, and the other is above as well.
        (TRY_OUT + OURS, "", []),
        (OURS + TRY_OUT, VERDICT, ["verdict"]),
    ],
    ids=lambda value: "casino" if len(value) > 100 else None,
)
def test_only_a_function_that_stands_there_or_reaches_it_gets_0(lab, tmp_path, above, below, cost):
    hand_in = handed_in(tmp_path, above + below)
    line = above.count("\n") + 1
    for name in MARKED:
        if name.removeprefix("casino.") in cost:
            with pytest.raises(Fault, match=f"casino.py, line {line}: .* stands below if __name__"):
                their_sources(lab, name, hand_in)
        else:
            assert their_sources(lab, name, hand_in) == {"casino": above + below}


def test_the_students_run_names_the_line_and_the_marking_spares_the_rest(tmp_path):
    source = changed("casino", "return bet", "return math.floor(bet)") + "import math"
    write_files(quick_lab(tmp_path / "own", [], ["test_last_if.py"]), {"casino.py": source})
    status, report = run_tests(tmp_path / "own", "tests/rules")
    cause = f"casino.py, line {len(source.splitlines())}: import math stands below if __name__"
    assert status == 1 and cause in report and "Move it above that if." in report
    lab = read_lab(quick_lab(tmp_path / "lab", MARKED, ["test_last_if.py", "test_course.py"]))
    check_our_answers(lab)
    hand_in = handed_in(tmp_path / "class", source)
    assert judge(lab, "casino.ask_bet", hand_in).startswith(cause)
    assert judge(lab, "casino.verdict", hand_in) == ""
