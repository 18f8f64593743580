"""The dice, the first roll, a question and a percentage, in common.py."""

import pytest

import common
from scripted import draws_for, play


def test_one_die_is_one_draw_and_each_face_gets_a_sixth_of_the_draws():
    edges = [((face - gap) / 6, face) for face in range(1, 7) for gap in [0.999, 0.001]]
    for draw, face in [*edges, (0.0, 1), (0.9999999999999999, 6)]:
        play(common.roll_die, draws=[draw], returns=face)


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
