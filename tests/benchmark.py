"""Time the programs beside their yardsticks: python tests/benchmark.py

Each time is the best of 15 whole processes, run in turns. Needs Linux or macOS. The comparison
with the crapssim package is made only where that package is installed.
"""

import platform
import subprocess
import sys
from collections import namedtuple
from importlib.util import find_spec

from checks import exact
from run import ROOT

ROLLS = 5_000_000
GAMES = 50_000

Run = namedtuple("Run", "seconds memory printed")

TEXTBOOK = """
import random
rolls = int(input())
ones = twos = threes = fours = fives = sixes = 0
for _ in range(rolls):
    face = random.randrange(1, 7)
    if face == 1: ones += 1
    elif face == 2: twos += 1
    elif face == 3: threes += 1
    elif face == 4: fours += 1
    elif face == 5: fives += 1
    else: sixes += 1
print(ones, twos, threes, fours, fives, sixes)
"""

FLOOR = """
from random import random
for _ in range(int(input())):
    random()
print("done")
"""

# Prints its own time, so that it is not charged for importing NumPy.
CRAPSSIM = """
import time
from crapssim import Table
from crapssim.strategy import BetPassLine
table = Table(seed=1)
table.add_player(bankroll=10**9, strategy=BetPassLine(5))
start = time.perf_counter()
table.run(max_rolls=100_000, verbose=False)
print(table.dice.n_rolls, time.perf_counter() - start)
"""

# A process inherits its parent's peak memory, so each is started by this, the smallest of parents.
STOPWATCH = """
import os, sys, time
start = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ), 0)
print(time.perf_counter() - start, usage.ru_maxrss)
sys.exit(status != 0)
"""


def measure(arguments, typed=""):
    command = [sys.executable, "-S", "-c", STOPWATCH, sys.executable, *arguments]
    finished = subprocess.run(command, cwd=ROOT, input=str(typed), text=True, capture_output=True)
    if finished.returncode != 0:
        sys.exit(finished.stderr)
    printed, seconds, memory = finished.stdout.rsplit(maxsplit=2)
    return Run(float(seconds), int(memory), printed)


def compare_with_crapssim(games, theirs):
    our_rate = GAMES * float(exact.average_wagers()) / games.seconds
    rolls, seconds = theirs.printed.split()
    their_rate = int(rolls) / exact.ROLLS_PER_WAGER / float(seconds)
    print(f"wagers a second: {our_rate:,.0f}, and crapssim {their_rate:,.0f}")
    print(f"--games decides {our_rate / their_rate:.1f} times as many (target: 10 or more)")


def best_of_15(jobs):
    """Run the jobs in turns, so that a busy spell slows them all alike."""
    runs = {name: [] for name in jobs}
    for _ in range(15):
        for name, job in jobs.items():
            runs[name].append(measure(*job))
    return {name: min(runs[name]) for name in jobs}


def main():
    jobs = {
        "rolls": (["dice_stats.py"], ROLLS),
        "a tenth of the rolls": (["dice_stats.py"], ROLLS // 10),
        "textbook": (["-c", TEXTBOOK], ROLLS),
        "floor": (["-c", FLOOR], ROLLS),
        "games": (["craps_sim.py", "--games", str(GAMES)],),
        "a tenth of the games": (["craps_sim.py", "--games", str(GAMES // 10)],),
    }
    if find_spec("crapssim"):
        jobs["crapssim"] = (["-c", CRAPSSIM],)
    best = best_of_15(jobs)

    print(f"Python {platform.python_version()}, {ROLLS:,} rolls, {GAMES:,} games")
    for name, run in best.items():
        print(f"{name:>22}  {run.seconds:6.2f} s")
    rolls, textbook, floor = (best[name].seconds for name in ["rolls", "textbook", "floor"])
    print(f"dice_stats.py is {textbook / rolls:.2f} times as fast as the textbook (target: 2.2)")
    print(f"dice_stats.py takes {rolls / floor:.2f} times the floor (target: 3 or less)")
    for work in ["rolls", "games"]:
        large, small = best[work], best[f"a tenth of the {work}"]
        print(
            f"ten times the {work}: {large.seconds / small.seconds:.1f} times the time "
            f"(target: 11 or less), {large.memory / small.memory:.2f} times the memory (target: 1)"
        )
    if "crapssim" in best:
        compare_with_crapssim(best["games"], best["crapssim"])
    else:
        print("crapssim is not installed, so that comparison is left out")


if __name__ == "__main__":
    main()
