"""Whatever the dice do, the money adds up."""

import craps_sim
import exact
from helpers import balances, output_of

OTHER = {1: 2, 2: 1}


def check_wager(told, number, shooter, money):
    """Check the story of one wager, move its bet in our own books, and return its winner."""
    bet = exact.bet_of(shooter, balance1=money[1])
    assert told.startswith(f"Wager {number}: Bet is ${bet}\nPlayer {shooter} is rolling")
    if f"Player {shooter} wins." in told:
        winner = shooter
    else:
        winner = OTHER[shooter]
    assert f"Player {winner} collects ${bet}." in told
    money[winner] += bet
    money[OTHER[winner]] -= bet
    assert balances(told) == [(money[1], money[2])]
    return winner


def test_the_story_adds_up_for_hundreds_of_seeds():
    for seed in range(400):
        *wagers, ending = output_of(craps_sim.main, seed).split("\n\n")
        money = {1: 1000, 2: 1000}
        shooter = 1
        for number, told in enumerate(wagers, start=1):
            assert min(money.values()) > 0
            shooter = check_wager(told, number, shooter, money)
        assert len(wagers) <= 20
        if len(wagers) < 20:
            assert min(money.values()) <= 0
        assert f"After {len(wagers)} wagers, " in ending
