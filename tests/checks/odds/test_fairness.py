"""Seeded runs of the real code agree with the exact odds, and unfair dice do not.

Each limit is one that fair dice pass 999 times in 1,000. For counts, that is the critical value
of chi-square. For an average, it is 3.29 standard errors, and a standard error is the standard
deviation divided by the square root of the sample size.
"""

import re
from collections import Counter
from random import Random

import pytest

import common
import craps_sim
import dice_stats
import exact
from helpers import face_counts, output_of

SAMPLE = 60_000
GAMES = 10_000
CHI_SQUARE_LIMIT = {2: 13.816, 5: 20.515, 10: 29.588}  # By degrees of freedom.
FACE_CHANCES = [1 / 6] * 6


class LoadedRandom(Random):
    """Turns a share of the rolls into sixes."""

    share = 0.02

    def random(self):
        return 0.99 if super().random() < self.share else super().random()


def chi_square(counts, chances):
    expected = [sum(counts) * chance for chance in chances]
    return sum((seen - due) ** 2 / due for seen, due in zip(counts, expected))


def counts_fit(counts, chances):
    return chi_square(counts, chances) < CHI_SQUARE_LIMIT[len(counts) - 1]


def faces_fit(rng):
    table = output_of(dice_stats.roll_and_count, rng, SAMPLE, chart=False)
    return counts_fit(face_counts(table), FACE_CHANCES)


def totals_fit(rng):
    seen = Counter(common.roll_two(rng) for _ in range(SAMPLE))
    ways = [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]
    return counts_fit([seen[total] for total in range(2, 13)], [way / 36 for way in ways])


def game_checks():
    """Say whether the results of whole games fit, and whether the average balance does."""
    printed = output_of(craps_sim.main, seed=1, games=GAMES)
    counts = [int(count) for count in re.findall(r"(\d+) +[\d.]+%", printed)]
    average = float(re.search(r"\$(\d+\.\d\d)", printed)[1])
    standard_error = exact.balance_deviation() / GAMES**0.5
    errors = (average - exact.mean(lambda balance: balance)) / standard_error
    return counts_fit(counts, exact.result_chances()), abs(errors) < 3.29


def test_a_seed_rolls_the_same_dice_for_good():
    rng = Random(7)
    assert [common.roll_die(rng) for _ in range(12)] == [2, 1, 4, 1, 4, 3, 1, 4, 1, 3, 1, 1]


def test_the_six_faces_are_equally_likely():
    assert faces_fit(Random(1))


def test_the_eleven_totals_come_as_two_dice_give_them():
    assert totals_fit(Random(1))


def test_whole_games_match_the_exact_odds():
    assert game_checks() == (True, True)


def test_the_checks_notice_a_loaded_die():
    assert not faces_fit(LoadedRandom(1))
    assert not totals_fit(LoadedRandom(1))


def test_the_checks_notice_a_loaded_die_in_one_players_hand(monkeypatch):
    # Dice that are bad for both shooters alike hardly move the odds of a whole game.
    real_shoot = craps_sim.shoot
    loaded = LoadedRandom(1)
    loaded.share = 0.2

    def shoot(rng, shooter):
        if shooter == 1:
            return real_shoot(loaded, shooter)
        return real_shoot(rng, shooter)

    monkeypatch.setattr(craps_sim, "shoot", shoot)
    assert game_checks() == (False, False)


@pytest.mark.parametrize(
    "counts, published",
    [
        pytest.param([3246, 3449, 2897, 2841, 3635, 3932], 270.96, id="Rudolf Wolf's white die"),
        pytest.param([3407, 3631, 3176, 2916, 3448, 3422], 94.19, id="Rudolf Wolf's red die"),
        pytest.param([53222, 52118, 52465, 52338, 52244, 53285], 24.73, id="Zacariah Labby's dice"),
    ],
)
def test_chi_square_finds_the_published_bias_of_historical_dice(counts, published):
    assert round(chi_square(counts, FACE_CHANCES), 2) == published
    assert not counts_fit(counts, FACE_CHANCES)
