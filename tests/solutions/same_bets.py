"""Exercise 1: when both players bet alike, neither ends ahead more often.

Run it with: python tests/solutions/same_bets.py
"""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))  # The programs are two folders up.

import craps_sim


def choose_bet(shooter: int, balance2: int, start: int) -> int:
    """Return the shooter's bet, which is now the same for both players."""
    return 100


craps_sim.choose_bet = choose_bet  # This does what editing craps_sim.py would do.
craps_sim.main(seed=1, games=20_000)
