"""How a run starts: the options, the seed, and importing."""

import sys

import pytest

from helpers import LONG_RUN, WAIT, call_main
from processes import good_run, python, run
from sources import PROGRAMS

each_program = pytest.mark.parametrize("program", PROGRAMS)


def long_run(program, options=""):
    return good_run(python(f"{program}.py {options}"), "\n".join(LONG_RUN[program]).encode())


@each_program
def test_two_runs_without_a_seed_differ(program):
    assert long_run(program) != long_run(program)


@each_program
def test_zero_is_a_seed_like_any_other(program):
    assert long_run(program, "--seed 0") == long_run(program, "--seed 0")


@each_program
def test_main_needs_no_arguments(program):
    assert call_main(program) != call_main(program)


@each_program
def test_importing_does_nothing(program):
    assert good_run([sys.executable, "-c", f"import {program}"]) == ""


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


def test_chart_adds_the_bars():
    assert "100.00%  ####" in good_run(python("dice_stats.py --chart"), b"1\n")


def test_no_pause_leaves_out_the_wait_and_keeps_the_dice():
    paused = good_run(python("casino.py --seed 14127"), b"Ann\n50\ny\n250\n\n\n\nn\n")
    hurried = good_run(python("casino.py --seed 14127 --no-pause"), b"Ann\n50\ny\n250\nn\n")
    assert paused.count(WAIT) == 3
    assert hurried == paused.replace(WAIT, "")
