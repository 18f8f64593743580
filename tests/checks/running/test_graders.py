"""The ways in which a grader starts a run, fixes the dice and gives the answers."""

import importlib
import random
import sys
from unittest.mock import patch

import pytest

import casino
import craps_sim
import dice_stats
from helpers import AGAIN, BET, NAME, ROLLS, WAIT, balances, face_counts, output_of
from processes import good_run, python, run
from sources import PROGRAMS

# Enough dice that two runs agree by chance less than once in a billion.
LONG_RUN = {"craps_sim": [], "casino": ["Ann", *["0", "y"] * 40], "dice_stats": ["100000"]}

each_program = pytest.mark.parametrize("program", PROGRAMS)


@each_program
def test_help_names_the_seed(program):
    assert "--seed N" in good_run(python(f"{program}.py --help"))


@each_program
@pytest.mark.parametrize(
    "options, cause", [("--seed x", b"invalid int value"), ("--dice", b"unrecognized arguments")]
)
def test_a_bad_option_gets_a_message_and_status_2(program, options, cause):
    finished = run(python(f"{program}.py {options}"))
    assert (finished.returncode, finished.stdout) == (2, b"")
    assert cause in finished.stderr


def test_no_pause_leaves_out_the_wait_and_keeps_the_dice():
    paused = good_run(python("casino.py --seed 14127"), b"Ann\n50\ny\n250\n\n\n\nn\n")
    hurried = good_run(python("casino.py --seed 14127 --no-pause"), b"Ann\n50\ny\n250\nn\n")
    assert paused.count(WAIT) == 3
    assert hurried == paused.replace(WAIT, "")


@each_program
def test_two_runs_without_a_seed_differ(program):
    arguments = python(f"{program}.py")
    typed = "\n".join(LONG_RUN[program]).encode()
    assert good_run(arguments, typed) != good_run(arguments, typed)


@each_program
def test_two_calls_of_main_without_a_seed_differ(program):
    main = importlib.import_module(program).main
    answers = LONG_RUN[program]
    assert output_of(main, answers=answers) != output_of(main, answers=answers)


@each_program
def test_a_wrapper_may_read_the_seed_from_stdin_and_then_use_runpy(program):
    wrapper = (
        "import random, runpy; random.seed(int(input()));"
        f"runpy.run_path('{program}.py', run_name='__main__')"
    )
    typed = "\n".join(LONG_RUN[program]).encode()
    expected = good_run(python(f"{program}.py --seed 0"), typed)
    assert good_run([sys.executable, "-c", wrapper], b"0\n" + typed) == expected


@each_program
@pytest.mark.parametrize("seed", [0, 7])
def test_a_given_seed_leaves_the_random_module_alone(program, seed):
    before = random.getstate()
    output_of(importlib.import_module(program).main, seed, answers=LONG_RUN[program])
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


def test_input_is_patched_in_builtins_and_not_in_a_program():
    with patch("builtins.input", return_value="25"):
        assert sum(face_counts(output_of(dice_stats.main))) == 25
    with patch("dice_stats.input", return_value="25"):
        assert sum(face_counts(output_of(dice_stats.main, answers=[60]))) == 60


def test_a_stand_in_for_input_is_passed_an_empty_prompt():
    with patch("builtins.input", side_effect=["Ann", "500", "", "n"]) as stand_in:
        with patch("common.roll_two", return_value=4):
            assert "Ann, you won $500." in output_of(casino.main)
    assert [call.args for call in stand_in.call_args_list] == [("",)] * 4
