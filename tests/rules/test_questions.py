"""Which answers are valid, and what the player is told about the others."""

import pytest

import casino
import common
import dice_stats
from scripted import play


def test_an_empty_answer_is_asked_for_again():
    question = play(common.ask, "Name? ", answers=["", " Mary Ann "])
    question.assert_screen("Name? ", "Name?  Mary Ann ")
    question.assert_returned("Mary Ann", "the answer, without the spaces around it")


def test_an_answer_may_have_200_characters_and_no_more():
    question = play(common.ask, "Name? ", answers=["x" * 201, "x" * 200])
    question.assert_printed("That answer is too long: the limit is 200 characters.")
    question.assert_returned("x" * 200, "the second answer, whole")


def test_an_arrow_key_is_refused():
    question = play(common.ask, "Name? ", answers=["\x1b[A", "Ann"])
    question.assert_printed("That answer is not plain UTF-8 text. Arrow keys do not work here.")


@pytest.mark.parametrize("bet", [0, 1, 500])
def test_a_bet_is_from_0_up_to_the_cash(bet):
    play(casino.ask_bet, cash=500, answers=[bet]).assert_returned(bet, "the bet")


@pytest.mark.parametrize("answer", ["1000", "1,000", "1000.00", "$1,000", "$ 1000", "1000$"])
def test_a_bet_as_people_type_it(answer):
    play(casino.ask_bet, cash=2000, answers=[answer]).assert_returned(1000, "the bet")


@pytest.mark.parametrize(
    "answer, refusal",
    [
        ("-1", "A bet cannot be negative."),
        ("501", "You only have $500."),
        ("ten", "Please bet a whole number of dollars, like 50 or 1,000."),
        ("12.5", "Please bet a whole number of dollars, like 50 or 1,000."),
    ],
)
def test_any_other_bet_is_refused_and_asked_for_again(answer, refusal):
    question = play(casino.ask_bet, cash=500, answers=[answer, 50])
    question.assert_printed(refusal, "Please enter your bet: $50")
    question.assert_returned(50, "the second answer")


@pytest.mark.parametrize("answer", ["R", "r", "rules", " Rules "])
def test_the_rules_are_shown_in_place_of_a_bet(answer):
    question = play(casino.ask_bet, cash=500, answers=[answer, 50])
    question.assert_printed("On the first roll of the two dice:", "  7 or 11 wins.")
    question.assert_returned(50, "the bet that follows the rules")


@pytest.mark.parametrize("answer", ["y", "Y", "yes", "yEs"])
def test_yes_in_any_case_plays_on(answer):
    play(casino.ask_to_play_on, answers=[answer]).assert_returned(True, "play on")


@pytest.mark.parametrize("answer", ["n", "N", "no", "NO"])
def test_no_in_any_case_quits(answer):
    play(casino.ask_to_play_on, answers=[answer]).assert_returned(False, "quit")


@pytest.mark.parametrize("answer", ["yellow", "nope", "50", "ye", "r"])
def test_anything_but_yes_or_no_is_refused(answer):
    play(casino.ask_to_play_on, answers=[answer, "n"]).assert_printed("Please answer Y or N.")


@pytest.mark.parametrize("rolls", [1, 25, 100_000_000])
def test_the_number_of_rolls_is_from_1_up_to_the_limit(rolls):
    play(dice_stats.ask_rolls, answers=[rolls]).assert_returned(rolls, "the number of rolls")


@pytest.mark.parametrize(
    "answer, cause",
    [
        ("0", "The number of rolls should be equal to or greater than 1."),
        ("-1", "The number of rolls should be equal to or greater than 1."),
        ("100000001", "The number of rolls should be at most 100,000,000."),
        ("abc", "Please write a whole number, like 50 or 1,000."),
    ],
)
def test_a_bad_number_of_rolls_gets_three_lines(answer, cause):
    question = play(dice_stats.ask_rolls, answers=[answer, 25])
    question.assert_printed("This is an invalid number.", cause, "Please enter again.", "25")
    question.assert_returned(25, "the second answer")
