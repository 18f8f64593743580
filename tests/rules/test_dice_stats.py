"""The question, the table and the counting of dice_stats.py."""

import tracemalloc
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
HEAD = "\nDICE ROLL STATISTICS\n\n# Rolled   # Times   % Times\n--------  --------  --------"
PERCENTAGES = {  # By the counts of the six faces.
    (1, 2, 3, 4, 5, 10): ["4.00%", "8.00%", "12.00%", "16.00%", "20.00%", "40.00%"],
    (14, 11, 9, 8, 7, 1): ["28.00%", "22.00%", "18.00%", "16.00%", "14.00%", "2.00%"],
    (2, 0, 0, 0, 0, 1): ["66.67%", "0.00%", "0.00%", "0.00%", "0.00%", "33.33%"],
    (0, 0, 1, 0, 0, 0): ["0.00%", "0.00%", "100.00%", "0.00%", "0.00%", "0.00%"],
}
each_table = pytest.mark.parametrize("counts", PERCENTAGES, ids=str)


def table(counts):
    rows = zip("123456", map(str, counts), PERCENTAGES[counts])
    return HEAD.split("\n") + ["  ".join(cell.rjust(8) for cell in row) for row in rows]


@pytest.mark.parametrize("rolls", [1, 2, 25, 10_000_000])
def test_the_number_of_rolls_is_1_or_more(rolls):
    play(dice_stats.ask_rolls, answers=[rolls], screen=[QUESTION, str(rolls)], returns=rolls)


@pytest.mark.parametrize("first, second, rolls", [("0", "-1", 25), ("-5", "0", 1)])
def test_a_bad_number_of_rolls_gets_three_lines(first, second, rolls):
    screen = [QUESTION, first, *REFUSAL, second, *REFUSAL, str(rolls)]
    play(dice_stats.ask_rolls, answers=[first, second, rolls], screen=screen, returns=rolls)


def test_a_row_has_three_columns_of_eight():
    play(dice_stats.print_row, 6, 2, 3, chart=False, screen=["       6         2    66.67%"])
    play(dice_stats.print_row, 2, 0, 25, chart=False, screen=["       2         0     0.00%"])
    play(dice_stats.print_row, 1, 1000, 1000, chart=False, screen=["       1      1000   100.00%"])


@each_table
def test_a_face_that_never_came_up_keeps_its_row(counts):
    play(dice_stats.print_table, *counts, chart=False, screen=table(counts))


@each_table
def test_each_face_has_its_own_counter(counts):
    draws = draws_for(*(face for n in range(14) for face in range(1, 7) if n < counts[face - 1]))
    play(dice_stats.roll_and_count, sum(counts), chart=False, draws=draws, screen=table(counts))


def test_the_rolls_are_counted_and_not_kept():
    tracemalloc.start()
    dice_stats.roll_and_count(Random(1), 30_000, chart=False)
    kept, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    if peak - kept > 25_000:  # Keeping the rolls takes a byte or more apiece.
        pytest.fail("dice_stats.roll_and_count should keep six counters, and not every roll.")
