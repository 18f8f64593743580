"""The dice, the first roll, a question and a percentage, in common.py."""

import pytest

import common
from scripted import draws_for, play


@pytest.mark.parametrize("face", [1, 2, 3, 4, 5, 6])
def test_one_die_is_one_draw_and_each_face_gets_a_sixth_of_them(face):
    for draw in [(face - 0.999) / 6, (face - 0.001) / 6]:
        play(common.roll_die, draws=[draw], returns=face)


def test_the_lowest_and_highest_draws_give_one_and_six():
    play(common.roll_die, draws=[0.0], returns=1)
    play(common.roll_die, draws=[0.9999999999999999], returns=6)


@pytest.mark.parametrize("faces, total", [([2, 6], 8), ([1, 1], 2), ([6, 5], 11)])
def test_two_dice_are_two_draws_added(faces, total):
    play(common.roll_two, draws=draws_for(*faces), returns=total)


@pytest.mark.parametrize("roll", range(2, 13))
def test_only_7_and_11_are_naturals(roll):
    play(common.is_natural, roll, returns=roll in [7, 11])


@pytest.mark.parametrize("roll", range(2, 13))
def test_only_2_3_and_12_are_craps(roll):
    play(common.is_craps, roll, returns=roll in [2, 3, 12])


@pytest.mark.parametrize("prompt, answer", [("Name: ", "Mary Ann O'Neil"), ("Bet: $", "5")])
def test_a_question_shows_its_prompt_and_returns_the_answer_as_typed(prompt, answer):
    play(common.ask, prompt, answers=[answer], screen=[prompt + answer], returns=answer)


def test_a_count_and_its_percentage_fill_two_columns_of_eight():
    play(common.count_and_percent, 2, 3, returns="       2    66.67%")
    play(common.count_and_percent, 0, 25, returns="       0     0.00%")
    play(common.count_and_percent, 12345678, 12345678, returns="12345678   100.00%")
