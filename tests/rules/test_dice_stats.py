"""The counting and the table of dice_stats.py."""

import dice_stats
from scripted import play


def roll_and_count(faces):
    return play(dice_stats.roll_and_count, len(faces), chart=False, faces=faces)


def test_each_face_has_its_own_counter():
    faces = [1] * 1 + [2] * 2 + [3] * 3 + [4] * 4 + [5] * 5 + [6] * 10
    roll_and_count(faces).assert_printed(
        "       1         1     4.00%",
        "       2         2     8.00%",
        "       3         3    12.00%",
        "       4         4    16.00%",
        "       5         5    20.00%",
        "       6        10    40.00%",
    )


def test_a_face_that_never_came_up_keeps_its_row():
    roll_and_count([1, 6, 1]).assert_printed(
        "       4         0     0.00%",
        "       5         0     0.00%",
        "       6         1    33.33%",
    )


def test_a_percentage_is_rounded_only_once():
    # 23/160 is exactly 14.375%. Dividing before multiplying by 100 would print 14.37%.
    row = play(dice_stats.print_row, 1, 23, 160, chart=False)
    row.assert_screen("       1        23    14.38%")


def test_the_die_is_rolled_as_often_as_the_player_asks():
    play(dice_stats.main, faces=[1, 1], answers=[2]).assert_printed(
        "How many times would you like to roll the dice?",
        "2",
        "",
        "DICE ROLL STATISTICS",
        "",
        "# Rolled   # Times   % Times",
        "--------  --------  --------",
        "       1         2   100.00%",
    )
