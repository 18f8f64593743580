"""The dice, the first roll, a question and a percentage, in common.py."""

import pytest

import common
from any_order import Take, TakeOrAskAgain, play_every_order
from helpers import draws_for
from scripted import play


@pytest.mark.function("common.roll_die")
def test_one_die_is_one_draw_and_each_face_gets_a_sixth_of_the_draws():
    for face in range(1, 7):
        near_the_bottom = (face - 0.999) / 6
        near_the_top = (face - 0.001) / 6
        play(common.roll_die, draws=[near_the_bottom], returns=face)
        play(common.roll_die, draws=[near_the_top], returns=face)
    play(common.roll_die, draws=[0.0], returns=1)
    play(common.roll_die, draws=[0.9999999999999999], returns=6)


@pytest.mark.function("common.roll_two")
@pytest.mark.parametrize("first, second, total", [(2, 6, 8), (1, 1, 2), (6, 5, 11)])
def test_two_dice_are_two_draws_added(first, second, total):
    play(common.roll_two, draws=draws_for(first, second), returns=total)


@pytest.mark.function("common.is_natural")
def test_only_7_and_11_are_naturals():
    for roll in [7, 11]:
        play(common.is_natural, roll, returns=True)
    for roll in [2, 3, 4, 5, 6, 8, 9, 10, 12]:
        play(common.is_natural, roll, returns=False)


@pytest.mark.function("common.is_craps")
def test_only_2_3_and_12_are_craps():
    for roll in [2, 3, 12]:
        play(common.is_craps, roll, returns=True)
    for roll in [4, 5, 6, 7, 8, 9, 10, 11]:
        play(common.is_craps, roll, returns=False)


@pytest.mark.function("common.ask")
@pytest.mark.parametrize("prompt, answer", [("Name: ", "Mary Ann O'Neil"), ("Bet: $", "5")])
def test_a_question_shows_its_prompt_and_returns_the_answer_as_typed(prompt, answer):
    play(common.ask, prompt, answers=[answer], screen=[prompt + answer], returns=answer)


@pytest.mark.function("common.ask")
def test_an_odd_answer_is_always_returned_or_always_asked_for_again():
    kinds = [
        Take("plain text", {"Zoë": "Zoë"}),
        TakeOrAskAgain("blank", {"": "", "  ": "  "}),
        TakeOrAskAgain("very long", {"x" * 201: "x" * 201}),
        TakeOrAskAgain("with an arrow key", {"5\x1b[A": "5\x1b[A"}),
    ]
    play_every_order(common.ask, "Name: ", kinds=kinds)


@pytest.mark.function("common.count_and_percent")
def test_a_count_and_its_percentage_fill_two_columns_of_eight():
    play(common.count_and_percent, 2, 3, returns="       2    66.67%")
    play(common.count_and_percent, 0, 25, returns="       0     0.00%")
    play(common.count_and_percent, 12345678, 12345678, returns="12345678   100.00%")
