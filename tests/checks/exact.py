"""The odds of craps_sim.py's game, worked out with fractions and none of the programs' code."""

from collections import Counter
from fractions import Fraction
from functools import cache

SHOOTER_WINS = Fraction(244, 495)
ROLLS_PER_WAGER = Fraction(557, 165)


def bet_of(shooter, balance1):
    if shooter == 1:
        return 100
    if balance1 <= 1000:  # Then Player 2 is level or ahead.
        return 150
    return 50


@cache
def endings():
    """Return the chance of each (Player 1's final balance, wagers played)."""
    playing = {(1000, 1): Fraction(1)}  # The chance of each (Player 1's balance, shooter).
    ended = Counter()
    for wager in range(1, 21):
        following = Counter()
        for (balance, shooter), chance in playing.items():
            bet = bet_of(shooter, balance)
            first_wins = SHOOTER_WINS if shooter == 1 else 1 - SHOOTER_WINS
            following[balance + bet, 1] += chance * first_wins
            following[balance - bet, 2] += chance * (1 - first_wins)
        playing = {}
        for (balance, shooter), chance in following.items():
            if wager == 20 or not 0 < balance < 2000:
                ended[balance, wager] += chance
            else:
                playing[balance, shooter] = chance
    return ended


def mean(measure):
    """Average a function of Player 1's final balance. For a yes or no, that is its chance."""
    return sum(chance * measure(balance) for (balance, _), chance in endings().items())


def result_chances():
    """Return the chances that Player 1 ends ahead, even and behind."""
    ahead = mean(lambda balance: balance > 1000)
    behind = mean(lambda balance: balance < 1000)
    return [ahead, 1 - ahead - behind, behind]


def average_wagers():
    return sum(chance * wagers for (_, wagers), chance in endings().items())


def balance_deviation():
    return (mean(lambda balance: balance**2) - mean(lambda balance: balance) ** 2) ** 0.5
