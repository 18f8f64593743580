"""Exercise 4: count how often each player goes broke.

Run it with: python tests/solutions/going_broke.py
"""

import sys
from contextlib import redirect_stdout
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))  # The programs are two folders up.

import craps_sim


def count_broke(rng: Random, start: int, games: int) -> None:
    """Play games as craps_sim.play_many_games does, and print how often each player went broke."""
    broke1 = broke2 = 0
    for _ in range(games):
        with redirect_stdout(None):  # In this block, print() prints nothing.
            balance1 = craps_sim.play_game(rng, start)
        balance2 = 2 * start - balance1  # What one player loses, the other gains.
        if craps_sim.is_broke(balance1):
            broke1 += 1
        if craps_sim.is_broke(balance2):
            broke2 += 1
    print(f"Player 1 went broke {broke1} times.")
    print(f"Player 2 went broke {broke2} times.")


count_broke(Random(1), start=1000, games=20_000)
