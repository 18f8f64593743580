"""Whatever the dice do, the money adds up."""

import craps_sim
from helpers import balances, output_of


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
            shooter = winner
        assert len(wagers) == 20 or (len(wagers) < 20 and min(money.values()) <= 0)
        assert f"After {len(wagers)} wagers, " in ending
