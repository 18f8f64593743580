"""Whatever the dice do, the money and the counts add up."""

import re
from random import Random

import casino
import craps_sim
import dice_stats
from helpers import balances, face_counts, output_of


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


def test_the_counts_add_up_to_the_rolls_for_hundreds_of_seeds():
    for seed in range(300):
        rolls = seed + 1
        assert sum(face_counts(output_of(dice_stats.main, seed, answers=[rolls]))) == rolls
