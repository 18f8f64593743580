"""Each worked solution gives the figures of its exercise's Check in the README."""

import random
import re
import runpy
import sys

import pytest

import course_rules
import dice_stats
import exact
from helpers import RETRY, face_counts, output_of
from labs import changed, write_files
from processes import good_run, python
from sources import ROOT, source_of

README = (ROOT / "README.md").read_text(encoding="utf-8")
FLAT = ROOT / "tests" / "solutions" / "dice_stats_flat.py"


def figures(number):
    """Return the numbers in the exercise's text."""
    from_its_number = README.partition(f"\n{number}. ")[2]
    text = re.split(r"\n\d\. |\n\n", from_its_number)[0]  # Up to the next exercise, or a gap.
    return set(re.findall(r"\d+(?:\.\d+)?", text))


def solution(name):
    return good_run(python(f"tests/solutions/{name}.py"), cwd=ROOT.parent)


def run_flat(seed, answers):
    random.seed(seed)
    return output_of(runpy.run_path, str(FLAT), answers=answers)


def test_1_the_same_bets_give_both_players_the_same_share():
    one, two = re.findall(r"ahead +\d+ +([\d.]+)%", solution("same_bets"))
    assert round(float(one)) == round(float(two))
    assert f"{float(one):.0f}" in figures(1)


def test_2_seeding_inside_the_loop_repeats_one_face():
    seeded_before, seeded_inside = solution("seed_in_the_loop").splitlines()
    assert len(set(re.findall(r"\d", seeded_before))) > 1
    (only_face,) = set(re.findall(r"\d", seeded_inside))
    assert only_face in figures(2)


@pytest.mark.parametrize("answers", [[25], [-1, 0, 1], [160]])
def test_3_the_flat_script_prints_what_dice_stats_does(answers):
    assert {"12037", "25"} <= figures(3)  # Those of the transcript, which dice_stats.py replays.
    for seed in [12037, *range(30)]:
        assert run_flat(seed, answers) == output_of(dice_stats.main, seed, answers=answers)


def test_3_the_flat_script_asks_again_after_abc():
    printed = run_flat(1, ["abc", 0, "abc", 25])
    assert printed.count(RETRY) == 3 and printed.count("whole number") == 2
    assert sum(face_counts(printed)) == 25


def test_3_the_flat_script_has_no_function_no_array_and_no_common():
    source = FLAT.read_text(encoding="utf-8")
    faults = "".join(course_rules.faults(FLAT.name, source))
    assert course_rules.STRUCTURES not in faults and course_rules.IMPORTS not in faults
    assert not re.search(r"\b(def|lambda|common)\b", source)


def test_4_counts_how_often_each_player_goes_broke():
    one, two = re.findall(r"broke (\d+) times", solution("going_broke"))
    assert {one, two} <= figures(4)
    one_is_broke = exact.mean(lambda balance: balance <= 0)
    two_is_broke = exact.mean(lambda balance: balance >= 2000)
    for chance in [one_is_broke, two_is_broke]:
        assert f"{100 * float(chance):.2f}" in figures(4)


def test_4_can_be_debugged_as_it_says(tmp_path):
    assert "`if True:`" in README and "`--games 1`" in README
    source = changed("craps_sim", "with redirect_stdout(None):", "if True:")
    source = source.replace("total1 += balance1", "breakpoint()")
    write_files(tmp_path, {"craps_sim.py": source, "common.py": source_of("common")})
    command = [sys.executable, "craps_sim.py", "--games", "1", "--seed", "13"]
    printed = good_run(command, b"p balance1\ncontinue\n", cwd=tmp_path)
    assert "Wager 1:" in printed and "(Pdb) -50" in printed


def test_5_chi_square_tells_wolfs_die_from_ours():
    wolf, ours = solution("chi_square").splitlines()
    assert "too much" in wolf
    assert "as a fair" in ours
    for line in [wolf, ours]:
        assert re.search(r": ([\d.]+),", line)[1] in figures(5)
    counts = face_counts(output_of(dice_stats.main, seed=1, answers=[20_000]))
    assert str(counts) in (FLAT.parent / "chi_square.py").read_text(encoding="utf-8")
