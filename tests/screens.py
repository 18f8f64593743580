"""Compare what a call has shown with the lines that are due, in which ... stands for anything."""

import re
from dataclasses import dataclass
from typing import Optional


@dataclass
class Comparison:
    fits: bool  # Whether the whole screen is as it should be. If not, the rest says where not.
    due: Optional[str]  # The first line that is due and was not found, if there is one.
    after_gap: bool  # Whether a ... comes just before it, so that it might yet have come.
    line_number: int  # How many lines were right.
    rest: str  # All that was shown after them.


def tidy(text, forgiving):
    """Return the text without what does not count: blank lines, and spaces at a line's end."""
    if not forgiving:
        return text
    text = re.sub(r"[ \t]+$", "", text, flags=re.MULTILINE)
    return re.sub(r"\n+", "\n", text).lstrip("\n")


def pattern_for(lines, forgiving):
    pattern = ""
    for line in lines:
        if line is ...:
            pattern += ".*?"
        else:
            pattern += re.escape(tidy(line + "\n", forgiving))
    return re.compile(pattern, re.DOTALL)


def compare(screen, expected, forgiving):
    shown = tidy(screen, forgiving)
    if forgiving:
        expected = [line for line in expected if line != ""]
    if pattern_for(expected, forgiving).fullmatch(shown):
        return Comparison(True, None, False, shown.count("\n"), "")
    due, after_gap, end = None, False, 0
    for count, line in enumerate(expected, start=1):
        start_of_screen = pattern_for(expected[:count], forgiving).match(shown)
        if not start_of_screen:
            due = line
            break
        after_gap, end = line is ..., start_of_screen.end()
    return Comparison(False, due, after_gap, shown[:end].count("\n"), shown[end:])
