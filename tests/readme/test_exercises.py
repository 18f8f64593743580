"""Each worked solution gives the figures of its exercise's Check in the README."""

import ast
import random
import re
import runpy

import pytest

import course_rules
import dice_stats
import exact
from helpers import RETRY, face_counts, output_of
from processes import good_run, python, split_screen
from sources import ROOT

README = (ROOT / "README.md").read_text(encoding="utf-8")
FLAT = ROOT / "tests" / "solutions" / "dice_stats_flat.py"


def exercise(number):
    """Return the exercise's text, on one line."""
    return " ".join(re.search(rf"^{number}\. .*(\n   .*)*", README, re.MULTILINE)[0].split())


def solution(name):
    return good_run(python(f"tests/solutions/{name}.py"), cwd=ROOT.parent)


def run_flat(seed, answers):
    random.seed(seed)
    return output_of(runpy.run_path, str(FLAT), answers=answers)


def test_1_the_same_bets_give_both_players_the_same_share():
    shares = re.findall(r"ahead +\d+ +([\d.]+)%", solution("same_bets"))
    due = int(re.search(r"about (\d+)%", exercise(1))[1])
    assert [round(float(share)) for share in shares] == [due, due]


def test_2_seeding_inside_the_loop_repeats_one_face():
    before, inside = (re.findall(r"\d", line) for line in solution("seed_in_the_loop").splitlines())
    assert set(inside) == {re.search(r"every roll is a (\d)", exercise(2))[1]}
    assert len(set(before)) > 1


def test_3_the_flat_script_prints_the_transcript():
    check = re.search(r"seed\((\d+)\)`, (\d+) rolls print the table in `(.*?)`", exercise(3))
    seed, rolls, transcript = check.groups()
    screen = (ROOT / transcript).read_text(encoding="utf-8").partition("\n")[2]
    assert run_flat(int(seed), [rolls]) == split_screen(screen)[1]


@pytest.mark.parametrize("answers", [[25], [-1, 0, 1], [160]])
def test_3_the_flat_script_prints_what_dice_stats_does(answers):
    for seed in range(30):
        assert run_flat(seed, answers) == output_of(dice_stats.main, seed, answers=answers)


def test_3_the_flat_script_asks_again_after_abc():
    printed = run_flat(1, ["abc", 0, "abc", 25])
    assert printed.count(RETRY) == 3 and printed.count("whole number") == 2
    assert sum(face_counts(printed)) == 25


def test_3_the_flat_script_has_no_function_no_array_and_no_common():
    source = FLAT.read_text(encoding="utf-8")
    faults = "".join(course_rules.faults(FLAT.name, source))
    assert course_rules.STRUCTURES not in faults and course_rules.IMPORTS not in faults
    assert "common" not in source
    functions = (ast.FunctionDef, ast.Lambda)
    assert not any(isinstance(node, functions) for node in ast.walk(ast.parse(source)))


def test_4_counts_how_often_each_player_goes_broke():
    one, two = re.findall(r"broke (\d+) times", solution("going_broke"))
    assert f"gives {one} and {two}." in exercise(4)
    one, two = (float(exact.mean(broke)) for broke in [lambda n: n <= 0, lambda n: n >= 2000])
    assert f"are {one:.2%} and {two:.2%}." in exercise(4)


def test_5_chi_square_tells_wolfs_die_from_ours():
    printed = solution("chi_square")
    wolf, ours = re.fullmatch(
        r".*: (.*), .* too much .*\n.*: (.*), as a fair .*\n", printed
    ).groups()
    assert f"*Check:* {wolf}, while 20,000 rolls of seed 1 give {ours}." in exercise(5)
    counts = face_counts(output_of(dice_stats.main, seed=1, answers=[20_000]))
    assert str(counts) in (FLAT.parent / "chi_square.py").read_text(encoding="utf-8")
