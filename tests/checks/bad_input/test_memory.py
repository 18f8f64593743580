"""Huge inputs and long runs exhaust neither the stack nor the memory."""

from contextlib import redirect_stdout
from random import Random
from unittest.mock import patch

import pytest

import casino
import craps_sim
import dice_stats
from memory import kept_and_peak
from processes import good_run, linux_only, python, run


def in_256_mb(command):
    return ["sh", "-c", 'ulimit -v 250000 && exec "$@"', "sh", *python(command)]


@linux_only
@pytest.mark.parametrize("program", ["casino.py", "dice_stats.py"])
def test_a_10_mb_line_is_refused_and_an_endless_one_ends_the_run(program):
    for byte in [b"9", b"\xff"]:
        assert good_run(in_256_mb(program), byte * 10**7 + b"\n50\n").count("too long") == 1
    with open("/dev/zero", "rb") as endless:
        finished = run(in_256_mb(program), None, stdin=endless)
    assert finished.returncode == 1
    assert finished.stderr == b"Input or output failed: A line is too long for the memory.\n"


@linux_only
@pytest.mark.parametrize(
    "program, before, bad, after, refusal",
    [
        ("casino.py", b"", b"\x1b\n", b"Ann\n", "not plain UTF-8 text"),
        ("casino.py", b"Ann\n", b"-1\n", b"", "cannot be negative"),
        ("casino.py --no-pause", b"Ann\n0\n", b"x\n", b"", "Please answer Y or N"),
        ("dice_stats.py", b"", b"0\n", b"50\n", "invalid number"),
    ],
)
def test_100_000_bad_answers_in_a_row(program, before, bad, after, refusal):
    printed = good_run(in_256_mb(program), before + bad * 100_000 + after)
    assert printed.count(refusal) == 100_000


def roll(rolls):
    dice_stats.roll_and_count(Random(1), rolls, chart=False)


def answers_for(rounds):
    """Yield the answers one by one, since a list of them would grow with the run."""
    for _ in range(rounds):
        yield "0"
        yield "y"
    yield "0"
    yield "n"


def play_rounds(rounds):
    answers = answers_for(rounds)
    with patch("builtins.input", lambda prompt: next(answers)):
        casino.play_game(Random(1), "Ann", 500, pause=False)


def play_games(games):
    craps_sim.main(seed=1, games=games)


def peak_bytes(work, size):
    with redirect_stdout(None):
        _, peak = kept_and_peak(work, size)
    return peak


@pytest.mark.parametrize("work", [roll, play_rounds, play_games])
def test_memory_does_not_grow_with_the_run(work):
    # Keeping anything for each of 900 more steps would take a pointer apiece: 7,200 bytes.
    small = peak_bytes(work, 100)
    assert peak_bytes(work, 1000) < small + 3600
