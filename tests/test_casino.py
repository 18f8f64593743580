"""The rules of casino.py, with scripted dice and over many seeds."""

import re
from random import Random

import pytest

import casino
from helpers import AGAIN, BET, POINTS, WAIT, output_of, play_casino


def cash_after(*rolls):
    """Return the cash after one round for $50."""
    return int(re.search(r"You now have \$(\d+)", play_casino(rolls, [50, "n"]))[1])


@pytest.mark.parametrize("roll", [7, 11])
def test_a_natural_wins_even_money(roll):
    assert f"You rolled {roll} and win!!\nYou now have $550." in play_casino([roll], [50, "n"])


@pytest.mark.parametrize("roll", [2, 3, 12])
def test_craps_loses_the_bet(roll):
    assert f"You rolled {roll} and lost.\nYou now have $450." in play_casino([roll], [50, "n"])


@pytest.mark.parametrize("point", POINTS)
def test_the_point_wins_even_money_and_a_seven_loses(point):
    assert cash_after(point, point) == 550
    assert cash_after(point, 7) == 450


@pytest.mark.parametrize("point", POINTS)
def test_no_other_total_decides_anything_after_the_point(point):
    for other in set(range(2, 13)) - {point, 7}:
        assert cash_after(point, other, other, point) == 550
        assert cash_after(point, other, other, 7) == 450


@pytest.mark.parametrize("roll", [7, 2])
def test_a_bet_of_nothing_is_a_practice_round(roll):
    assert f"You now have $500.\n{AGAIN}" in play_casino([roll], [0, "n"])


def test_the_player_may_bet_everything():
    assert "You now have $2000." in play_casino([7, 7], [500, "y", 1000, "n"])


def test_a_broke_player_is_asked_nothing_more():
    assert "You now have $0.\nYou are out of money.\n\nAnn, you lost" in play_casino([2], [500])


def test_a_player_with_one_dollar_plays_on():
    assert f"You now have $1.\n{AGAIN}" in play_casino([2], [499, "n"])


@pytest.mark.parametrize("answer", ["R", "r", "rules", " Rules "])
def test_the_rules_are_shown_in_place_of_any_bet(answer):
    printed = play_casino([7, 7], [answer, 50, "y", answer, 50, "n"])
    assert printed.count(f"{BET}\nOn the first roll of the two dice:") == 2
    assert "Ann, you won $100." in printed


def test_the_pause_adds_its_prompt_and_changes_nothing_else():
    paused = play_casino([8, 5, 8], [50, "", "", "n"], pause=True)
    assert paused.count(WAIT) == 2
    assert paused.replace(WAIT, "") == play_casino([8, 5, 8], [50, "n"])


@pytest.mark.parametrize(
    "rolls, result, verdict",
    [
        ([7], "you won $50", "Congratulations! You quit at your best, $50 ahead."),
        ([7, 2, 7], "you won $50", "Congratulations! You quit at your best, $50 ahead."),
        ([7, 7, 7, 2, 2], "you won $50", "Well played, though at your best you were $150 ahead."),
        ([7, 2], "you broke even", "At your best you were $50 ahead. You should have quit then!"),
        ([7, 2, 2], "you lost $50", "At your best you were $50 ahead. You should have quit then!"),
        ([2, 7], "you broke even", "You were never ahead. The house thanks you!"),
        ([2], "you lost $50", "You were never ahead. The house thanks you!"),
    ],
)
def test_the_closing_lines(rolls, result, verdict):
    answers = [50, "y"] * (len(rolls) - 1) + [50, "n"]
    assert play_casino(rolls, answers).endswith(f"\nAnn, {result}.\n{verdict}\nGood-bye.\n")


def test_the_cash_moves_by_exactly_the_bet_for_hundreds_of_seeds():
    for seed in range(300):
        bets = Random(-seed - 1000).choices(range(50), k=10)  # Too little to go broke.
        answers = ["Ann", *(answer for bet in bets for answer in (bet, "y"))]
        printed = output_of(casino.main, seed, pause=False, answers=answers)
        rounds = re.findall(r"and (win!!|lost\.)\nYou now have \$(\d+)", printed)
        assert len(rounds) == len(bets)
        cash = 500
        for bet, (outcome, shown) in zip(bets, rounds):
            cash += bet if outcome == "win!!" else -bet
            assert int(shown) == cash
