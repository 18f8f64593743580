"""Exercise 2: a seed starts a sequence of dice, so seeding before each roll restarts it.

Run it with: python tests/solutions/seed_in_the_loop.py
"""

import sys
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))  # The programs are two folders up.

import common

print("Seeded once, before the loop:", end="")
rng = Random(7)
for _ in range(12):
    print("", common.roll_die(rng), end="")
print()

print("Seeded inside the loop:", end="")
for _ in range(12):
    rng = Random(7)  # Back to the start of the sequence, whose first face is a 2.
    print("", common.roll_die(rng), end="")
print()
