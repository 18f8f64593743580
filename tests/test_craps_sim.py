"""The rules of craps_sim.py, with scripted dice and over many seeds."""

import re

import pytest

import craps_sim
from helpers import POINTS, balances, output_of, rolls_for, scripted_rolls


def shoot(*rolls):
    with scripted_rolls(*rolls) as rng:
        return craps_sim.shoot(rng, shooter=1)


def play(winners):
    with scripted_rolls(*rolls_for(winners)) as rng:
        return output_of(craps_sim.play_game, rng, 1000)


@pytest.mark.parametrize("roll", [7, 11])
def test_a_natural_wins_at_once(roll, capsys):
    assert shoot(roll) is True
    assert capsys.readouterr().out == f"The roll is {roll}. That is a natural! Player 1 wins.\n"


@pytest.mark.parametrize("roll", [2, 3, 12])
def test_craps_loses_at_once(roll, capsys):
    assert shoot(roll) is False
    assert capsys.readouterr().out == f"The roll is {roll}. That is craps! Player 1 loses.\n"


@pytest.mark.parametrize("point", POINTS)
def test_the_point_wins_and_a_seven_loses(point):
    assert shoot(point, point) is True
    assert shoot(point, 7) is False


@pytest.mark.parametrize("point", POINTS)
def test_no_other_total_decides_anything_after_the_point(point):
    for other in set(range(2, 13)) - {point, 7}:
        assert shoot(point, other, other, point) is True
        assert shoot(point, other, other, 7) is False


@pytest.mark.parametrize("balance2", [50, 999, 1000, 1950])
def test_player_1_always_bets_100(balance2):
    assert craps_sim.choose_bet(1, balance2) == 100


@pytest.mark.parametrize("balance2, bet", [(50, 50), (999, 50), (1000, 150), (1001, 150)])
def test_player_2_bets_150_from_1000_up(balance2, bet):
    assert craps_sim.choose_bet(2, balance2) == bet


def test_the_winner_collects_and_shoots_next():
    story = play("1221" * 5)
    assert re.findall(r"Player (\d) is rolling", story)[:5] == list("11221")
    assert balances(story)[:4] == [(1100, 900), (1000, 1000), (850, 1150), (1000, 1000)]


def test_the_game_stops_when_player_1_has_exactly_nothing():
    assert play("2" * 7).endswith(
        "Currently, Player 1 has $0 and Player 2 has $2000.\n\n"
        "Player 1 is out of money.\nAfter 7 wagers, Player 2 has won $1000.\n"
    )


def test_the_game_stops_when_player_2_has_exactly_nothing():
    assert play("1" * 10).endswith(
        "Currently, Player 1 has $2000 and Player 2 has $0.\n\n"
        "Player 2 is out of money.\nAfter 10 wagers, Player 1 has won $1000.\n"
    )


def test_the_last_bet_can_leave_a_debt():
    assert play("21" + "1" * 10).endswith(
        "Currently, Player 1 has $2050 and Player 2 has -$50.\n\n"
        "Player 2 is out of money.\nAfter 12 wagers, Player 1 has won $1050.\n"
    )


def test_the_game_stops_after_the_twentieth_wager():
    # Each "21" moves the balance by -100 + 150, or by -100 + 50 once Player 2 is behind.
    assert play("21" * 10).endswith("$900.\n\nAfter 20 wagers, Player 1 has won $100.\n")


def test_both_players_can_break_even():
    # Player 1 goes to 1100, 1000, 850 and 1000, five times over.
    assert play("1221" * 5).endswith("$1000.\n\nAfter 20 wagers, both players have broken even.\n")


def test_the_story_adds_up_for_hundreds_of_seeds():
    for seed in range(400):
        *wagers, ending = output_of(craps_sim.main, seed).split("\n\n")
        money = {1: 1000, 2: 1000}
        shooter = 1
        for number, wager in enumerate(wagers, start=1):
            assert min(money.values()) > 0
            bet = 100 if shooter == 1 else 150 if money[2] >= 1000 else 50
            assert wager.startswith(f"Wager {number}: Bet is ${bet}\nPlayer {shooter} is rolling")
            winner = shooter if f"Player {shooter} wins." in wager else 3 - shooter
            assert f"Player {winner} collects ${bet}." in wager
            money[winner] += bet
            money[3 - winner] -= bet
            assert balances(wager) == [(money[1], money[2])]
            assert sum(balances(wager)[0]) == 2000
            shooter = winner
        assert len(wagers) == 20 or (len(wagers) < 20 and min(money.values()) <= 0)
        assert f"After {len(wagers)} wagers, " in ending
