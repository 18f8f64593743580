"""What the table of dice_stats.py has beyond its assignment: --chart, and exact rounding."""

import pytest

import dice_stats
from helpers import draws_for
from scripted import play


def test_the_chart_has_one_mark_for_every_full_two_percent():
    draws = []
    for face, count in {2: 1, 3: 2, 4: 3, 5: 16, 6: 78}.items():
        draws += draws_for(face) * count
    game = play(dice_stats.roll_and_count, 100, chart=True, draws=draws, screen=[...])
    assert game.screen.splitlines()[-6:] == [
        "       1         0     0.00%",
        "       2         1     1.00%",
        "       3         2     2.00%  #",
        "       4         3     3.00%  #",
        "       5        16    16.00%  ########",
        "       6        78    78.00%  " + "#" * 39,
    ]
    play(dice_stats.print_row, 1, 1, 25, chart=True, screen=["       1         1     4.00%  ##"])


@pytest.mark.parametrize("marks", [1, 2, 29, 50])
def test_a_bar_one_roll_short_of_its_next_mark_does_not_get_it(marks):
    count = marks * 2_000_000  # Exactly so many times 2% of the rolls.
    assert dice_stats.bar(count, 100_000_000) == "#" * marks
    assert dice_stats.bar(count - 1, 100_000_000) == "#" * (marks - 1)


def test_a_percentage_is_rounded_only_once():
    # 23/160 is exactly 14.375%. Dividing before multiplying by 100 would print 14.37%.
    play(dice_stats.print_row, 1, 23, 160, chart=False, screen=["       1        23    14.38%"])
