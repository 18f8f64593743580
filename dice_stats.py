"""Roll one die many times and report how often each face came up.

Run it with: python dice_stats.py
"""

from random import Random
from typing import Optional

import common


def ask_rolls() -> int:
    """Ask until the number of rolls is from 1 up to the limit, and return it."""
    most_rolls = 100_000_000  # A face gets about a sixth, so its count fits a column of eight.
    prompt = "How many times would you like to roll the dice?\n"
    while True:
        rolls = common.whole_number(common.ask(prompt))
        if rolls is None:
            cause = "Please write a whole number, like 50 or 1,000."
        elif rolls < 1:
            cause = "The number of rolls should be equal to or greater than 1."
        elif rolls > most_rolls:
            cause = f"The number of rolls should be at most {most_rolls:,}."
        else:
            return rolls
        print("This is an invalid number.")
        print(cause)
        prompt = "Please enter again.\n"


def roll_and_count(rng: Random, rolls: int, chart: bool) -> None:
    """Roll the die, count each face, and print the table of the six counts."""
    ones = twos = threes = fours = fives = sixes = 0
    for _ in common.long_range(rolls, step=1_000_000):  # Counts just as range(rolls) does.
        face = common.roll_die(rng)
        if face == 1:
            ones += 1
        elif face == 2:
            twos += 1
        elif face == 3:
            threes += 1
        elif face == 4:
            fours += 1
        elif face == 5:
            fives += 1
        else:
            sixes += 1
    # Returning six counts would build a tuple, which the course rules forbid.
    print_table(ones, twos, threes, fours, fives, sixes, chart)


def print_table(
    ones: int, twos: int, threes: int, fours: int, fives: int, sixes: int, chart: bool
) -> None:
    """Print how often each face came up."""
    rolls = ones + twos + threes + fours + fives + sixes
    print("\nDICE ROLL STATISTICS\n")
    print("# Rolled   # Times   % Times")
    print("--------  --------  --------")
    print_row(1, ones, rolls, chart)
    print_row(2, twos, rolls, chart)
    print_row(3, threes, rolls, chart)
    print_row(4, fours, rolls, chart)
    print_row(5, fives, rolls, chart)
    print_row(6, sixes, rolls, chart)


def print_row(face: int, count: int, rolls: int, chart: bool) -> None:
    """Print one face's row of the table."""
    row = f"{face:8}  {common.count_and_percent(count, rolls)}"
    if chart:
        row += "  " + bar(count, rolls)
    print(row.rstrip())  # An empty bar would leave two spaces at the end.


def main(seed: Optional[int] = None, chart: bool = False) -> None:
    """Ask how many times to roll, then roll and report."""
    rng = common.choose_rng(seed)
    rolls = ask_rolls()
    roll_and_count(rng, rolls, chart)


# The rest is the --chart option and the command line. You can skip it.


def bar(count: int, rolls: int) -> str:
    """Return one # for every full 2% of the rolls.

    >>> bar(count=5, rolls=100)
    '##'
    >>> bar(count=6, rolls=100)
    '###'
    """
    percent = 100 * count // rolls
    return "#" * (percent // 2)


def command() -> None:
    """Read the command line and run the program."""
    parser = common.make_parser("Roll one die many times and count each face.")
    parser.add_argument("--chart", action="store_true", help="add a bar: one # for every 2%%")
    with common.clean_run():
        options = parser.parse_args()
        main(options.seed, options.chart)


if __name__ == "__main__":
    command()
