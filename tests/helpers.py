"""Helpers for running the programs inside the test's own process."""

import io
import re
from contextlib import redirect_stdout
from unittest.mock import patch

# Enough dice that two runs agree by chance less than once in a billion.
LONG_RUN = {"craps_sim": [], "casino": ["Ann", *["0", "y"] * 40], "dice_stats": ["100000"]}

NAME = "Please enter your name: "
BET = "Please enter your bet: $"
AGAIN = "Would you like to play another round? (Y/N): "
WAIT = "Press Enter to roll again."
ROLLS = "How many times would you like to roll the dice?\n"
RETRY = "Please enter again.\n"
NOT_TEXT = "That answer is not plain UTF-8 text. Arrow keys do not work here.\n"


def output_of(function, *arguments, answers=(), **keywords):
    """Call the function with these lines as its input, and return what it prints."""
    typed = io.StringIO("".join(f"{answer}\n" for answer in answers))
    with patch("sys.stdin", typed), redirect_stdout(io.StringIO()) as printed:
        function(*arguments, **keywords)
    assert typed.read() == "", "answers left over"
    return printed.getvalue()


def face_counts(table):
    """Read the six counts back from the table of dice_stats.py."""
    rows = re.findall(r"^ +(\d) +(\d+) +[\d.]+%", table, re.MULTILINE)
    assert [face for face, _ in rows] == list("123456")
    return [int(count) for _, count in rows]


def balances(story):
    """Read both players' balances after each wager back from craps_sim.py's story."""
    pairs = re.findall(r"Player 1 has (\S+) and Player 2 has (\S+)\.", story)
    return [tuple(int(money.replace("$", "")) for money in pair) for pair in pairs]
