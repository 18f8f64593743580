"""What the programs share: the dice, the first roll, answers and reports."""

import errno
import io
import random
import re
import sys
from argparse import ArgumentParser
from contextlib import contextmanager, redirect_stdout, suppress
from math import floor
from random import Random
from typing import Iterator, Optional, TextIO, cast


def roll_die(rng: Random) -> int:
    """Roll one die and return its face, from 1 to 6."""
    # Unlike randint(), random() replays a seed the same way on every Python.
    return floor(rng.random() * 6) + 1


def roll_two(rng: Random) -> int:
    """Roll two dice and return their total."""
    return roll_die(rng) + roll_die(rng)


def is_natural(roll: int) -> bool:
    """Say whether a first roll wins at once.

    >>> is_natural(11)
    True
    >>> is_natural(12)
    False
    """
    return roll == 7 or roll == 11


def is_craps(roll: int) -> bool:
    """Say whether a first roll loses at once.

    >>> is_craps(3)
    True
    >>> is_craps(4)
    False
    """
    return roll == 2 or roll == 3 or roll == 12


def ask(prompt: str) -> str:
    """Ask until the answer is a short line of plain text, and return it."""
    longest = 200
    while True:
        answer = read_line(prompt)
        if len(answer) > longest:
            print(f"That answer is too long: the limit is {longest} characters.")
        elif not is_plain_text(answer):
            print("That answer is not plain UTF-8 text. Arrow keys do not work here.")
        elif answer != "":
            return answer


def count_and_percent(count: int, total: int) -> str:
    """Write two columns of a table: a count, and its share of the total."""
    return f"{count:8}  {100 * count / total:7.2f}%"


# The rest is plumbing. You can skip it and still follow all three programs.


def read_line(prompt: str) -> str:
    """Show the prompt and return the next line, like input(prompt).strip()."""
    print(prompt, end="", flush=True)  # input(prompt) may write to stderr instead.
    try:
        if is_terminal(sys.stdout):  # Here input() would read 250, ended by Ctrl-D, as 25.
            with redirect_stdout(sys.stderr):  # This stops it. Stderr is usually the same screen.
                return input("").strip()
        return input("").strip()  # A grader's stand-in for input() may insist on a prompt.
    except MemoryError:
        raise OSError(errno.ENOMEM, "A line is too long for the memory") from None


def is_terminal(stream: TextIO) -> bool:
    """Say whether the stream is a real terminal, which IDLE's shell only claims to be."""
    return isinstance(stream, io.TextIOWrapper) and stream.isatty()


def is_plain_text(text: str) -> bool:
    """Say whether the text is free of control keys and of bytes that are not UTF-8."""
    return not re.search(r"[\x00-\x1f\x7f-\x9f\udc80-\udcff]", text)


def whole_number(text: str) -> Optional[int]:
    """Return the whole number that the text spells, or None if it spells none."""
    digits = r"(\d+|[1-9]\d{0,2}(,\d{3})+)"  # Such as 1000 or 1,000.
    if not re.fullmatch(r"[+-]?" + digits + r"(\.0|\.00)?", text):  # A sign, digits, no cents.
        return None  # Even for 1.000, which may be one or a thousand. A guess could cost money.
    return int(text.replace(",", "").removesuffix(".00").removesuffix(".0"))


def choose_rng(seed: Optional[int]) -> Random:
    """Return a generator for the seed or, with no seed, the one that random.seed() sets."""
    return cast(Random, random) if seed is None else Random(seed)  # The module acts as a Random.


def long_range(total: int, step: int) -> Iterator[int]:
    """Count as range(total) does, and show the progress once in every step."""
    for done in range(0, total, step):
        show_progress(done, total, step)
        for number in range(done, min(done + step, total)):
            yield number
    show_progress(total, total, step)


def show_progress(done: int, total: int, step: int) -> None:
    """Show a terminal how far a run of more than one step has come, or erase that when done."""
    if total > step and is_terminal(sys.stderr):  # A file cannot erase, and nor can IDLE.
        text = f"{100 * done // total:3}%" if done < total else "    "
        print(text, end="\r", file=sys.stderr, flush=True)


def make_parser(description: str) -> ArgumentParser:
    """Return a reader of command-line options that knows --help and --seed."""
    parser = ArgumentParser(description=description)
    parser.add_argument("--seed", type=int, metavar="N", help="same N, same dice")
    return parser


@contextmanager
def clean_run() -> Iterator[None]:
    """Start a run in UTF-8, and end it without a traceback if it is cut short."""
    if isinstance(sys.stdin, io.TextIOWrapper):  # In IDLE, for one, it is not.
        with suppress(io.UnsupportedOperation):  # Too late, if a grader has read from it.
            sys.stdin.reconfigure(encoding="utf-8-sig", errors="surrogateescape", newline=None)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        try:
            yield  # The body of "with clean_run():" runs here.
        finally:
            print(end="", flush=True)  # If writing fails, find out now.
    except KeyboardInterrupt:
        sys.exit(130)
    except EOFError:
        sys.exit("The input ended before the question was answered.")
    except OSError as error:
        if error.filename is not None or error.errno is None:
            raise  # Not from a standard stream, whose errors have a number and no file name.
        with suppress(OSError):
            sys.stdout.close()  # Or Python would try the write again as it exits.
        closed_on_windows = sys.platform == "win32" and error.errno == errno.EINVAL
        if not isinstance(error, BrokenPipeError) and not closed_on_windows:
            sys.exit(f"Input or output failed: {error.strerror}.")
