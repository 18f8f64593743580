"""The question, the table and the counting of dice_stats.py."""

import tracemalloc
from contextlib import redirect_stdout
from random import Random

import pytest

import dice_stats
from scripted import draws_for, play

QUESTION = "How many times would you like to roll the dice?"
REFUSAL = [
    "This is an invalid number.",
    "The number of rolls should be equal to or greater than 1.",
    "Please enter again.",
]
HEAD = ["", "DICE ROLL STATISTICS", "", "# Rolled   # Times   % Times"]
HEAD += ["--------  --------  --------"]
UNEVEN = [
    "       1         1     4.00%",
    "       2         2     8.00%",
    "       3         3    12.00%",
    "       4         4    16.00%",
    "       5         5    20.00%",
    "       6        10    40.00%",
]
SPARSE = [
    "       1         2    66.67%",
    "       2         0     0.00%",
    "       3         0     0.00%",
    "       4         0     0.00%",
    "       5         0     0.00%",
    "       6         1    33.33%",
]


@pytest.mark.parametrize("rolls", [1, 2, 25, 10_000_000])
def test_the_number_of_rolls_is_1_or_more(rolls):
    play(dice_stats.ask_rolls, answers=[rolls], screen=[QUESTION, str(rolls)], returns=rolls)


@pytest.mark.parametrize("first, second, rolls", [("0", "-1", 25), ("-5", "0", 1)])
def test_a_bad_number_of_rolls_gets_three_lines(first, second, rolls):
    screen = [QUESTION, first, *REFUSAL, second, *REFUSAL, str(rolls)]
    play(dice_stats.ask_rolls, answers=[first, second, rolls], screen=screen, returns=rolls)


def test_a_row_has_three_columns_of_eight():
    play(dice_stats.print_row, 6, 10, 25, chart=False, screen=[UNEVEN[5]])
    play(dice_stats.print_row, 2, 0, 3, chart=False, screen=[SPARSE[1]])
    play(dice_stats.print_row, 1, 1000, 1000, chart=False, screen=["       1      1000   100.00%"])


def test_a_face_that_never_came_up_keeps_its_row():
    play(dice_stats.print_table, 1, 2, 3, 4, 5, 10, chart=False, screen=HEAD + UNEVEN)
    play(dice_stats.print_table, 2, 0, 0, 0, 0, 1, chart=False, screen=HEAD + SPARSE)


@pytest.mark.parametrize("faces, rows", [("161", SPARSE), ("6162626363636464646455555", UNEVEN)])
def test_each_face_has_its_own_counter(faces, rows):
    draws = draws_for(*map(int, faces))
    play(dice_stats.roll_and_count, len(faces), chart=False, draws=draws, screen=HEAD + rows)


def test_the_rolls_are_counted_and_not_kept():
    tracemalloc.start()
    with redirect_stdout(None):
        dice_stats.roll_and_count(Random(1), 30_000, chart=False)
    kept, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    if peak - kept > 25_000:  # Keeping the rolls takes a byte or more apiece.
        pytest.fail("dice_stats.roll_and_count should keep six counters, and not every roll.")
