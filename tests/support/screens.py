"""Compare what a call has shown with the lines that are due, in which ... stands for anything."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Optional


@dataclass
class Comparison:
    fits: bool  # Whether the whole screen is as it should be. If not, the rest says where not.
    due: Optional[str]  # The first line that is due and was not found, if there is one.
    place: int  # Where that line stands among those that are due, gaps and blank lines included.
    after_gap: bool  # Whether a ... comes just before it, so that it might yet have come.
    line_number: int  # How many lines were right.
    rest: str  # All that was shown after them.


@lru_cache(maxsize=500)  # Runs of answers that start alike show the same screens.
def tidy(text, forgiving):
    """Return the text without what does not count: blank lines, and spaces at a line's end."""
    if not forgiving:
        return text
    *ended, last = [line.rstrip(" \t") for line in text.split("\n")]
    return "\n".join([*filter(None, ended), last])


def compare(screen, expected, forgiving):
    """Find the expected lines in turn. Those between two gaps must stand together, as a block."""
    shown = tidy(screen, forgiving)
    block = ""
    gap = None  # Where the last gap began, if there has been one.
    end = 0  # How much of the screen is right.
    for place, line in enumerate(expected):
        if forgiving and line == "":
            continue
        if line is ...:
            block, gap = "", end
            continue
        after_gap = gap is not None and block == ""
        block += tidy(line + "\n", forgiving)
        start = shown.find(block, gap or 0)
        if start == -1 or (gap is None and start != 0):
            return Comparison(False, line, place, after_gap, shown[:end].count("\n"), shown[end:])
        end = start + len(block)
    if gap is None:
        fits = end == len(shown)
    else:
        fits = shown.endswith(block)
    return Comparison(fits, None, len(expected), False, shown[:end].count("\n"), shown[end:])
