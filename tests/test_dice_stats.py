"""The counting and the table of dice_stats.py."""

import dice_stats
from helpers import face_counts, output_of, scripted_faces


def table(counts, chart=False):
    """Return the table for dice that show each face this many times."""
    faces = [face for face, count in enumerate(counts, start=1) for _ in range(count)]
    with scripted_faces(*faces) as rng:
        return output_of(dice_stats.roll_and_count, rng, len(faces), chart)


def test_each_face_has_its_own_counter():
    assert face_counts(table([1, 2, 3, 4, 5, 6])) == [1, 2, 3, 4, 5, 6]


def test_a_face_that_never_came_up_keeps_its_row():
    assert table([2, 0, 0, 0, 0, 1]).splitlines()[-3:] == [
        "       4         0     0.00%",
        "       5         0     0.00%",
        "       6         1    33.33%",
    ]


def test_a_percentage_is_rounded_only_once():
    # 23/160 is exactly 14.375%. Dividing before multiplying by 100 would print 14.37%.
    assert "       1        23    14.38%\n" in table([23, 137, 0, 0, 0, 0])


def test_the_counts_add_up_to_the_rolls_for_hundreds_of_seeds():
    for seed in range(300):
        rolls = seed + 1
        assert sum(face_counts(output_of(dice_stats.main, seed, answers=[rolls]))) == rolls


def test_the_chart_has_one_mark_for_every_full_two_percent():
    assert table([0, 1, 2, 3, 16, 78], chart=True).splitlines()[-6:] == [
        "       1         0     0.00%",
        "       2         1     1.00%",
        "       3         2     2.00%  #",
        "       4         3     3.00%  #",
        "       5        16    16.00%  ########",
        "       6        78    78.00%  " + "#" * 39,
    ]


def test_the_chart_only_adds_bars():
    charted = output_of(dice_stats.main, seed=5, chart=True, answers=[1])
    plain = output_of(dice_stats.main, seed=5, answers=[1])
    assert charted == plain.replace("100.00%", "100.00%  " + "#" * 50)
