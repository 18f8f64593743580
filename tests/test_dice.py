"""The dice of common.py: one draw for each die, and the same dice for a seed."""

import math
from random import Random
from types import SimpleNamespace

from common import roll_die, roll_two
from helpers import scripted_faces


def test_the_lowest_and_highest_draws_give_one_and_six():
    assert roll_die(SimpleNamespace(random=lambda: 0.0)) == 1
    assert roll_die(SimpleNamespace(random=lambda: math.nextafter(1, 0))) == 6


def test_two_dice_are_two_draws_added():
    with scripted_faces(2, 6) as rng:
        assert roll_two(rng) == 8


def test_a_seed_rolls_the_same_dice_for_good():
    rng = Random(7)
    assert [roll_die(rng) for _ in range(12)] == [2, 1, 4, 1, 4, 3, 1, 4, 1, 3, 1, 1]
