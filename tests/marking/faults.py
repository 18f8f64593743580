"""What can be wrong: one hand-in, or the marking as a whole."""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

NOT_ANALYSED = "could not analyse"
# What a terminal would obey: control keys, ends of lines, and changes in the direction of writing.
CONTROLS = r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]"


class Fault(Exception):
    """The cause of a 0, in a few words. Unless it is of a kind below, the teacher should look."""


class OwnDoing(Fault):
    """The function was tried, had all that it needs, and failed where ours passes."""


class StillEmpty(Fault):
    """The function is not written, though the work may lie somewhere else."""


class CannotMark(Exception):
    """What is wrong with the lab, the class's folder or the machine. It is no student's 0."""


class Stopped(Exception):
    """The marking was called off."""


@contextmanager
def analysing(what: str) -> Iterator[None]:
    """Turn a crash on somebody's code, as on a chain of 400 elifs, into a fault of that code."""
    try:
        yield
    except (Fault, CannotMark, OSError, Stopped):
        raise
    except Exception as error:
        raise Fault(f"{NOT_ANALYSED} {what}: {type(error).__name__}: {error}") from None


def one_line(message: str) -> str:
    """Spell out a newline or an escape, which the name of a folder may bring into a message."""
    return re.sub(CONTROLS, lambda found: ascii(found[0]).strip("'"), message)


def exit_with(message: str) -> NoReturn:
    sys.exit(one_line(message))
