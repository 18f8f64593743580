"""The programs' prompts, and helpers to set their dice, run them here and read their output.

Teachers' own tests may use any of them.
"""

import io
import re
from contextlib import redirect_stdout

NAME = "Please enter your name: "
BET = "Please enter your bet: $"
AGAIN = "Would you like to play another round? (Y/N): "
WAIT = "Press Enter to roll again."
HOW_MANY = "How many times would you like to roll the dice?"
ROLLS = HOW_MANY + "\n"  # As a prompt, it ends its line.
RETRY = "Please enter again.\n"


def draws_for(*faces):
    """Return a value of random() for each face."""
    return [(face - 0.5) / 6 for face in faces]


def face_for(draw):
    return int(draw * 6) + 1


def pair_for(total):
    """Return two faces that add up to the total."""
    return total // 2, total - total // 2


def other_totals(point):
    """Return each total of two dice that is neither the point nor 7."""
    return [total for total in range(2, 13) if total not in [point, 7]]


def draws_for_rolls(rolls):
    """Return two values of random() for each total of two dice."""
    draws = []
    for total in rolls:
        draws += draws_for(*pair_for(total))
    return draws


def output_of(function, *arguments, answers=(), **keywords):
    """Call the function with these lines as its input, and return what it prints."""
    from unittest.mock import patch  # Slow to import, and no test in tests/rules needs it.

    typed = io.StringIO("".join(f"{answer}\n" for answer in answers))
    with patch("sys.stdin", typed), redirect_stdout(io.StringIO()) as printed:
        function(*arguments, **keywords)
    assert typed.read() == "", "answers left over"
    return printed.getvalue()


def rows_of(table):
    """Read each row's face and count back from the table of dice_stats.py."""
    rows = re.findall(r"^ +(\d) +(\d+) +[\d.]+%", table, re.MULTILINE)
    return [(int(face), int(count)) for face, count in rows]


def face_counts(table):
    """Return the six counts of a table, which must have a row for each face."""
    rows = rows_of(table)
    assert [face for face, _ in rows] == [1, 2, 3, 4, 5, 6]
    return [count for _, count in rows]


def balances(story):
    """Read both players' balances after each wager back from craps_sim.py's story."""
    pairs = re.findall(r"Player 1 has (\S+) and Player 2 has (\S+)\.", story)
    return [(int(one.replace("$", "")), int(two.replace("$", ""))) for one, two in pairs]
