"""Odd answers, beyond those in tests/rules: each is understood, or refused at no cost."""

import pytest

import casino
import common
import dice_stats
from answers import NOT_TEXT, NOT_WHOLE
from helpers import AGAIN, BET, NAME, RETRY, ROLLS, face_counts, output_of
from scripted import play

TOO_LONG = "That answer is too long: the limit is 200 characters.\n"

WHOLE_NUMBERS = [
    ("50", 50),
    ("+50", 50),
    ("050", 50),
    ("50.0", 50),
    ("50.00", 50),
    ("５０", 50),
    (" \t50\t ", 50),
    ("1000", 1000),
    ("1000.00", 1000),
    ("1,000", 1000),
    ("1,000.00", 1000),
    ("1,000,000", 1_000_000),
]
DOLLARS = [("$50", 50), ("$ 50", 50), ("50$", 50), ("$1,000", 1000)]

# Answers that are refused, each with its cause.
BAD_BETS = dict.fromkeys(NOT_WHOLE, "Please bet a whole number of dollars, like 50 or 1,000.")
BAD_BETS |= dict.fromkeys(["-1", "-5", "$-5"], "A bet cannot be negative.")
BAD_BETS["501"] = "You only have $500."
BAD_ROLLS = dict.fromkeys([*NOT_WHOLE, "$50"], "Please write a whole number, like 50 or 1,000.")
BAD_ROLLS["100000001"] = "The number of rolls should be at most 100,000,000."

# Each question: its prompt, the program that asks it, and the good answers before and from it.
QUESTIONS = [
    (NAME, casino, [], ["Ann", "50", "n"]),
    (BET, casino, ["Ann"], ["50", "n"]),
    (AGAIN, casino, ["Ann", "50"], ["n"]),
    (ROLLS, dice_stats, [], ["25"]),
]


def run(program, answers):
    return output_of(program.main, seed=14127, answers=answers)  # Rolls a 7, then 8, 12, 5, 7.


@pytest.mark.parametrize("prompt, program, before, after", QUESTIONS)
class TestAnyQuestion:
    def test_spaces_and_tabs_around_it_change_nothing(self, prompt, program, before, after):
        padded = [" " * 200 + f"\t{after[0]} \t", *after[1:]]
        assert run(program, before + padded) == run(program, before + after)

    @pytest.mark.parametrize(
        "answer, reply",
        [
            ("", ""),
            (" \t", ""),
            ("x" * 201, TOO_LONG),
            pytest.param("9" * 5000, TOO_LONG, id="5000 digits"),
            ("5\x1b[A0", NOT_TEXT),
            ("y\x00", NOT_TEXT),
            ("5\x7f0", NOT_TEXT),
            ("5\x9b0", NOT_TEXT),
        ],
    )
    def test_an_empty_long_or_garbled_answer_is_asked_for_again(
        self, prompt, program, before, after, answer, reply
    ):
        expected = run(program, before + after).replace(prompt, prompt + reply + prompt)
        assert run(program, before + [answer] + after) == expected


def test_an_answer_of_200_characters_comes_back_whole_without_its_spaces():
    play(common.ask, "Name? ", answers=[f" {'x' * 200} "], screen=[...], returns="x" * 200)


@pytest.mark.parametrize("answer, bet", WHOLE_NUMBERS + DOLLARS)
def test_every_spelling_of_a_bet(answer, bet):
    play(casino.ask_bet, 1_000_000, answers=[answer], screen=["", BET + answer], returns=bet)


def test_a_huge_bet_is_read_to_the_dollar():
    bet = 2**53 + 1  # The first whole number that a float cannot hold.
    answers = [f"{bet}.00", "n"]
    screen = [..., f"Ann, you won ${bet}.", ...]
    play(casino.play_game, "Ann", bet, pause=False, rolls=[7], answers=answers, screen=screen)


@pytest.mark.parametrize("answer, cause", BAD_BETS.items())
def test_a_bad_bet_is_refused_and_costs_nothing(answer, cause):
    expected = run(casino, ["Ann", 50, "n"]).replace(BET, f"{BET}{cause}\n{BET}")
    assert run(casino, ["Ann", answer, 50, "n"]) == expected


def test_a_bet_above_the_cash_is_told_the_cash_in_hand_now():
    printed = run(casino, ["Ann", 50, "y", 551])
    assert f"\n{BET}You only have $550.\n" in printed


@pytest.mark.parametrize("rules, yes, no", [("rules", "yes", "no"), (" Rules ", "yEs", "NO")])
def test_a_whole_word_in_any_case_is_as_good_as_its_letter(rules, yes, no):
    expected = run(casino, ["Ann", "R", 50, "y", 0, "", "", "", "n"])
    assert run(casino, ["Ann", rules, 50, yes, 0, "", "", "", no]) == expected


@pytest.mark.parametrize("answer", ["yellow", "nope", "50", "ye", "r"])
def test_anything_but_yes_or_no_is_refused(answer):
    screen = [AGAIN + answer, "Please answer Y or N.", AGAIN + "n"]
    play(casino.ask_to_play_on, answers=[answer, "n"], screen=screen)


@pytest.mark.parametrize("answer, rolls", [*WHOLE_NUMBERS, ("100,000,000", 10**8)])
def test_every_spelling_of_a_number_of_rolls(answer, rolls):
    play(dice_stats.ask_rolls, answers=[answer], screen=[ROLLS + answer], returns=rolls)


@pytest.mark.parametrize("answer, cause", BAD_ROLLS.items())
def test_a_bad_number_of_rolls_is_refused(answer, cause):
    printed = run(dice_stats, [answer, 25])
    assert printed.startswith(f"{ROLLS}This is an invalid number.\n{cause}\n{RETRY}\nDICE")
    assert sum(face_counts(printed)) == 25


@pytest.mark.parametrize("line", ["500", "n", "r", "\x1b[A", "x" * 201])
def test_any_line_ends_the_wait_and_never_becomes_a_bet(line):
    expected = run(casino, ["Ann", 50, "y", 10, "", "", "", "y", 20])
    assert run(casino, ["Ann", 50, "y", 10, line, line, line, "y", 20]) == expected
