"""Roll one die many times and report how often each face came up.

Run it with: python dice_stats.py
"""

from random import Random
from typing import Optional

from common import ask, clean_run, make_parser, roll_die, whole_number


def ask_rolls() -> int:
    """Ask until the number of rolls is from 1 up to the limit, and return it."""
    most_rolls = 100_000_000
    prompt = "How many times would you like to roll the dice?\n"
    while True:
        rolls = whole_number(ask(prompt))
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


def print_row(face: int, count: int, rolls: int) -> None:
    """Print one face's row of the table."""
    print(f"{face:8}  {count:8}  {100 * count / rolls:7.2f}%")


def print_table(ones: int, twos: int, threes: int, fours: int, fives: int, sixes: int) -> None:
    """Print how often each face came up."""
    rolls = ones + twos + threes + fours + fives + sixes
    print("\nDICE ROLL STATISTICS\n")
    print("# Rolled   # Times   % Times")
    print("--------  --------  --------")
    print_row(1, ones, rolls)
    print_row(2, twos, rolls)
    print_row(3, threes, rolls)
    print_row(4, fours, rolls)
    print_row(5, fives, rolls)
    print_row(6, sixes, rolls)


def roll_and_count(rng: Random, rolls: int) -> None:
    """Roll the die, count each face, and hand the six counts on to the table."""
    ones = twos = threes = fours = fives = sixes = 0
    for _ in range(rolls):
        face = roll_die(rng)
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
    print_table(ones, twos, threes, fours, fives, sixes)


def main(seed: Optional[int] = None) -> None:
    """Ask how many times to roll, then roll and report."""
    rng = Random(seed)
    rolls = ask_rolls()
    roll_and_count(rng, rolls)


def command() -> None:
    """Read the command line and run the program."""
    parser = make_parser("Roll one die many times and count each face.")
    with clean_run():
        options = parser.parse_args()
        main(options.seed)


if __name__ == "__main__":
    command()
