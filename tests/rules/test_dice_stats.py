"""The question, the table and the counting of dice_stats.py."""

from collections import namedtuple
from random import Random

import pytest

import dice_stats
from any_order import AskAgain, Take, TakeOrAskAgain, play_every_order
from helpers import HOW_MANY, draws_for
from memory import most_bytes_held
from scripted import play

REFUSAL = [
    "This is an invalid number.",
    "The number of rolls should be equal to or greater than 1.",
    "Please enter again.",
]


@pytest.mark.function("dice_stats.ask_rolls")
@pytest.mark.parametrize("rolls", [1, 2, 25, 10_000_000])
def test_the_number_of_rolls_is_1_or_more(rolls):
    play(dice_stats.ask_rolls, answers=[rolls], screen=[HOW_MANY, str(rolls)], returns=rolls)


@pytest.mark.function("dice_stats.ask_rolls")
def test_a_bad_number_of_rolls_gets_three_lines():
    screen = [HOW_MANY, "0", *REFUSAL, "25"]
    play(dice_stats.ask_rolls, answers=[0, 25], screen=screen, returns=25)


@pytest.mark.function("dice_stats.ask_rolls")
def test_a_bad_answer_brings_the_question_again_in_any_order():
    kinds = [
        Take("1 or more", {"25": 25, "1": 1}),
        AskAgain("below 1", ["0", "-1", "-5"], reply=REFUSAL),
        AskAgain("no number", ["ten", "inf", "nan", "-"]),
        AskAgain("digits, but no whole number", ["12.5", "5o", "5-", "1.2.3"]),
        AskAgain("blank", ["", "  "]),
        TakeOrAskAgain(
            "written another way", {"1,000": 1000, "1 000": 1000, "50.00": 50, " +50": 50}
        ),
    ]
    play_every_order(dice_stats.ask_rolls, kinds=kinds)


@pytest.mark.function("dice_stats.print_row")
@pytest.mark.parametrize(
    "face, count, rolls, row",
    [
        (6, 2, 3, "       6         2    66.67%"),
        (2, 0, 25, "       2         0     0.00%"),
        (1, 1000, 1000, "       1      1000   100.00%"),
    ],
)
def test_a_row_has_three_columns_of_eight(face, count, rolls, row):
    play(dice_stats.print_row, face, count, rolls, chart=False, screen=[row])


Table = namedtuple("Table", ["counts", "percentages"])  # Each is for the faces from 1 to 6.
TABLES = [
    Table(counts=[1, 2, 3, 4, 5, 10], percentages="4.00% 8.00% 12.00% 16.00% 20.00% 40.00%"),
    Table(counts=[14, 11, 9, 8, 7, 1], percentages="28.00% 22.00% 18.00% 16.00% 14.00% 2.00%"),
    Table(counts=[2, 0, 0, 0, 0, 1], percentages="66.67% 0.00% 0.00% 0.00% 0.00% 33.33%"),
    Table(counts=[0, 0, 1, 0, 0, 0], percentages="0.00% 0.00% 100.00% 0.00% 0.00% 0.00%"),
]


def lines_of(table):
    lines = ["", "DICE ROLL STATISTICS", ""]
    lines.append("# Rolled   # Times   % Times")
    lines.append("--------  --------  --------")
    for face in range(1, 7):
        count = table.counts[face - 1]
        percentage = table.percentages.split()[face - 1]
        lines.append(f"{face:>8}  {count:>8}  {percentage:>8}")
    return lines


@pytest.mark.function("dice_stats.print_table")
@pytest.mark.parametrize("table", TABLES)
def test_a_face_that_never_came_up_keeps_its_row(table):
    play(dice_stats.print_table, *table.counts, chart=False, screen=lines_of(table))


def mixed_faces(counts):
    """Return each face as often as its count says, in a mixed order."""
    faces = []
    for face in range(1, 7):
        for _ in range(counts[face - 1]):
            faces.append(face)
    Random(1).shuffle(faces)
    return faces


@pytest.mark.function("dice_stats.roll_and_count")
@pytest.mark.parametrize("table", TABLES)
def test_each_face_has_its_own_counter(table):
    rolls = sum(table.counts)
    draws = draws_for(*mixed_faces(table.counts))
    play(dice_stats.roll_and_count, rolls, chart=False, draws=draws, screen=lines_of(table))


@pytest.mark.function("dice_stats.roll_and_count")
def test_the_rolls_are_counted_and_not_kept():
    rolls = 30_000
    held = most_bytes_held(dice_stats.roll_and_count, Random(1), rolls, chart=False)
    if held > 25_000:  # Keeping the rolls takes a byte or more apiece.
        pytest.fail("dice_stats.roll_and_count should keep six counters, and not every roll.")
