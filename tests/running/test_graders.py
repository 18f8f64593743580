"""The ways in which a grader fixes the dice and gives the answers."""

import random
import sys
from unittest.mock import patch

import pytest

import casino
import craps_sim
import dice_stats
from helpers import (
    AGAIN,
    BET,
    LONG_RUN,
    NAME,
    ROLLS,
    WAIT,
    balances,
    call_main,
    face_counts,
    output_of,
)
from processes import good_run, python
from sources import PROGRAMS

each_program = pytest.mark.parametrize("program", PROGRAMS)


@each_program
def test_random_seed_before_main_is_the_same_as_a_given_seed(program):
    random.seed(7)
    first, second = call_main(program), call_main(program)
    assert first == call_main(program, seed=7)
    assert second != first


@each_program
def test_a_wrapper_may_read_the_seed_from_stdin_and_then_use_runpy(program):
    wrapper = (
        "import random, runpy; random.seed(int(input()));"
        f"runpy.run_path('{program}.py', run_name='__main__')"
    )
    typed = "\n".join(LONG_RUN[program]).encode()
    expected = good_run(python(f"{program}.py --seed 7"), typed)
    assert good_run([sys.executable, "-c", wrapper], b"7\n" + typed) == expected


@each_program
@pytest.mark.parametrize("seed", [0, 7])
def test_a_given_seed_wins_and_leaves_the_random_module_alone(program, seed):
    expected = call_main(program, seed=seed)
    random.seed(1)
    before = random.getstate()
    assert call_main(program, seed=seed) == expected
    assert random.getstate() == before


def test_patching_roll_die_fixes_every_die():
    with patch("common.roll_die", return_value=6):
        assert face_counts(output_of(dice_stats.main, answers=[5])) == [0, 0, 0, 0, 0, 5]
        assert "You rolled 12 and lost." in output_of(casino.main, answers=["Ann", 500])
        assert output_of(craps_sim.main).count("The roll is 12. That is craps!") == 20


def test_patching_roll_two_fixes_every_total():
    with patch("common.roll_two", side_effect=[4, 9, 4]):
        assert "Ann, you won $50." in output_of(casino.main, answers=["Ann", 50, "", "", "n"])
    with patch("common.roll_two", side_effect=[4, 9, 4] * 10):
        assert balances(output_of(craps_sim.main))[-1] == (2000, 0)


def test_patching_read_line_answers_by_prompt():
    answers = {NAME: "Ann", BET: "500", WAIT: "", AGAIN: "n", ROLLS: "25"}
    with patch("common.read_line", side_effect=answers.get) as read_line:
        assert "Ann, you won $500." in output_of(casino.main, seed=210)
        assert sum(face_counts(output_of(dice_stats.main))) == 25
    assert [call.args[0] for call in read_line.call_args_list] == list(answers)


@each_program
def test_patching_randint_does_nothing(program):
    expected = call_main(program, seed=7)
    random.seed(7)
    with patch("random.randint", return_value=1):
        assert call_main(program) == expected
