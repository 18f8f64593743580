"""The odds, exactly: from the programs' own rules, and from a separate calculation."""

from fractions import Fraction
from itertools import product
from types import SimpleNamespace

import pytest
from pytest import approx

import casino
import craps_sim
import exact
from helpers import draws_for, pair_for

PAIRS = list(product(range(1, 7), repeat=2))
SHOOTERS = {  # Each takes an rng, decides one wager, and says whether the shooter won.
    "craps_sim": lambda rng: craps_sim.shoot(rng, shooter=1),
    "casino": lambda rng: casino.shoot(rng, pause=False),
}


def outcome(shoot, faces):
    """Return whether these faces win, or None if the program wants to roll again."""
    draws = iter(draws_for(*faces))
    try:
        return shoot(SimpleNamespace(random=lambda: next(draws)))
    except StopIteration:
        return None


def odds_after(shoot, first):
    """Return the chance of a win after a first pair of faces, and the average number of rolls."""
    won = outcome(shoot, first)
    if won is not None:
        return Fraction(won), 1
    # A roll that decides nothing changes nothing, so only the pairs that decide count.
    second = [outcome(shoot, first + pair) for pair in PAIRS]
    deciding = 36 - second.count(None)
    return Fraction(second.count(True), deciding), 1 + Fraction(36, deciding)


@pytest.mark.parametrize("game", SHOOTERS)
def test_all_36_pairs_give_244_in_495(game):
    chance = rolls = 0
    for pair in PAIRS:
        chance_after, rolls_after = odds_after(SHOOTERS[game], pair)
        chance += chance_after * Fraction(1, 36)
        rolls += rolls_after * Fraction(1, 36)
    assert chance == Fraction(244, 495)
    assert rolls == Fraction(557, 165)


@pytest.mark.parametrize("game", SHOOTERS)
@pytest.mark.parametrize(
    "point, chance", [(4, "3/9"), (10, "3/9"), (5, "4/10"), (9, "4/10"), (6, "5/11"), (8, "5/11")]
)
def test_each_point_is_made_with_its_published_chance(game, point, chance):
    assert odds_after(SHOOTERS[game], pair_for(point))[0] == Fraction(chance)


def test_the_odds_of_a_whole_game():
    def chance(event):
        return round(float(exact.mean(event)), 6)

    assert sum(exact.endings().values()) == 1
    assert chance(lambda balance: balance > 1000) == 0.572462
    assert chance(lambda balance: balance == 1000) == 0.054889
    assert chance(lambda balance: balance < 1000) == 0.372649
    assert chance(lambda balance: balance <= 0) == 0.071504
    assert chance(lambda balance: balance < 0) == 0.039661
    assert chance(lambda balance: balance >= 2000) == 0.013367
    assert chance(lambda balance: balance > 2000) == 0.004889


def test_the_averages_of_a_whole_game():
    assert float(exact.average_wagers()) == approx(19.529137, abs=5e-7)
    assert float(exact.mean(lambda balance: balance)) == approx(999.8622, abs=5e-5)
    assert exact.balance_deviation() == approx(478.38, abs=5e-3)
