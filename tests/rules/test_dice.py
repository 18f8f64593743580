"""The dice and the first roll, in common.py."""

from random import Random
from unittest.mock import Mock

import pytest

import common
from scripted import play


@pytest.mark.parametrize("face", [1, 2, 3, 4, 5, 6])
def test_one_die_is_one_draw(face):
    play(common.roll_die, faces=[face]).assert_returned(face, "the face of the die")


def test_the_lowest_and_highest_draws_give_one_and_six():
    rng = Mock(random=Mock(side_effect=[0.0, 0.9999999999999999]))
    assert common.roll_die(rng) == 1, "The lowest draw should give a 1."
    assert common.roll_die(rng) == 6, "The highest draw should give a 6."


def test_two_dice_are_two_draws_added():
    play(common.roll_two, faces=[2, 6]).assert_returned(8, "the total of the two dice")


def test_a_seed_rolls_the_same_dice_for_good():
    rng = Random(7)
    for face in [2, 1, 4, 1, 4, 3, 1, 4, 1, 3, 1, 1]:
        assert common.roll_die(rng) == face, "Seed 7 should always roll the same faces."


@pytest.mark.parametrize("roll", range(2, 13))
def test_only_7_and_11_are_naturals(roll):
    assert common.is_natural(roll) == (roll in [7, 11]), "7 and 11, and only they, win at once."


@pytest.mark.parametrize("roll", range(2, 13))
def test_only_2_3_and_12_are_craps(roll):
    assert common.is_craps(roll) == (roll in [2, 3, 12]), "2, 3 and 12, and only they, are craps."
